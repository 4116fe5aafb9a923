<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { t } from '../../../locales/text';
  import { player } from '../../../profiles/player.svelte';
  import Icon from '../../../ui/Icon.svelte';

  const FIELD = 'result.details';

  /** Stays open, in every game, for a player who opened it. */
  let { children }: { children: Snippet } = $props();

  const isOpen = $derived(player.preferences[FIELD] === true);

  let content: HTMLElement | undefined = $state();

  async function remember(open: boolean): Promise<void> {
    if (open === isOpen) return;
    player.setPreference(FIELD, open);
    await tick();
    // On a phone, the statistics open behind the keys.
    content?.parentElement?.scrollIntoView({ block: 'nearest' });
  }
</script>

<details bind:open={() => isOpen, remember} data-testid="details">
  <summary class="link">{t('Details')}<Icon name={isOpen ? 'up' : 'down'} /></summary>
  {#if isOpen}<div bind:this={content} class="stack">{@render children()}</div>{/if}
</details>

<style>
  summary {
    display: flex;
    width: fit-content;
    margin: -0.375rem auto;
    padding-inline: 1.5rem;
    border-radius: var(--radius);
    font-size: 0.9375rem;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  div {
    padding-block: 0.5rem;
  }
</style>
