<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../locales/text';
  import Words from '../ui/Words.svelte';
  import { roomErrorText } from './wording';
  import type { RoomClient } from './client/room-client.svelte';

  /** Stays under the thumb, however long the list above it grows. */
  let { client, children }: { client: RoomClient; children: Snippet } = $props();
  const problem = $derived(client.error ? roomErrorText(client.error) : '');
</script>

<div class="stack">
  <p role="status" class={client.error ? 'problem' : 'quiet'}>
    <Words text={client.status === 'joining' ? t('Reconnecting…') : problem} />
  </p>
  {@render children()}
</div>

<style>
  div {
    position: sticky;
    bottom: 0;
    gap: 0.375rem;
    margin: auto -0.5rem -1rem;
    padding: 0 max(0.5rem, 50% - 15rem) max(1rem, env(safe-area-inset-bottom));
    background: var(--background);
    box-shadow: 0 -0.25rem 0.5rem var(--background);
    text-align: center;
  }
  /* Keeps a focused control clear of these. */
  :global(html):has(div) {
    scroll-padding-bottom: 9rem;
  }
  /* Zoomed far in, these would cover most of the screen. */
  @media (max-height: 21rem) {
    div {
      position: static;
    }
    :global(html):has(div) {
      scroll-padding-bottom: 0;
    }
  }
</style>
