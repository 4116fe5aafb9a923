<script lang="ts">
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { t } from '$lib/locales/text';
  import { onMount } from 'svelte';

  const isMissing = $derived(page.status === 404);

  // A game whose own code did not load leaves no host to take Play over.
  onMount(() => window.earlyPlay?.close());
</script>

<!-- eslint-disable-next-line no-restricted-syntax -- The brand name is never translated. -->
<svelte:head><title>Pocketwits</title></svelte:head>

<main class="sky stack">
  <h1>{isMissing ? t('There is no page here') : t('This page did not load')}</h1>
  <p class="quiet">
    {isMissing
      ? t('Check the link, or pick a game.')
      : t('Your games are safe. Try again when you have a signal.')}
  </p>
  {#if !isMissing}
    <button class="key primary" onclick={() => location.reload()}>{t('Try again')}</button>
  {/if}
  <a class={['key', { primary: isMissing }]} href="{base}/" data-sveltekit-reload>
    {t('All games')}
  </a>
</main>

<style>
  main {
    grid-template-columns: minmax(0, 22rem);
    place-content: center;
    gap: 1rem;
    min-height: 100dvh;
    padding: var(--edges);
    text-align: center;
  }
</style>
