<script lang="ts">
  import { goto } from '$app/navigation';
  import { base } from '$app/paths';
  import type { Deal } from '../../engine/record';
  import { t } from '../../locales/text';
  import Icon from '../../ui/Icon.svelte';

  let { deal }: { deal: Deal } = $props();

  async function open(): Promise<void> {
    const { encode } = await import('./code');
    await goto(`${base}/challenge#${encode({ deal, name: '' })}`);
  }
</script>

<button class="round" aria-label={t('Play this game')} title={t('Play this game')} onclick={open}>
  <Icon name="play" />
</button>

<style>
  button {
    background: none;
    color: var(--accent);
  }
</style>
