<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../locales/text';
  import Navigation from './Navigation.svelte';

  interface Props {
    /** Absent on Home, which is named after the app. */
    title?: string;
    /** Takes the place of the plain heading. */
    header?: Snippet;
    /** For pages that lay out columns of their own on a wide screen. */
    wide?: boolean;
    children: Snippet;
  }
  let { title, header, wide = false, children }: Props = $props();
</script>

<svelte:head>
  <title>{title ? t('{title} · Pocketwits', { title }) : 'Pocketwits'}</title>
</svelte:head>

<div class="sky">
  <main class={{ wide }}>
    {#if header}{@render header()}{:else}<h1>{title}</h1>{/if}
    {@render children()}
  </main>
  <Navigation />
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
    width: 100%;
    max-width: 36rem;
    margin: 0 auto;
    padding: var(--edges);
  }
  .wide {
    max-width: 66rem;
  }
  h1 {
    font-size: 1.75rem;
    line-height: 2rem;
    padding-block: 0.375rem;
    overflow-wrap: anywhere;
  }
  @media (min-width: 100rem) {
    .wide {
      max-width: 82rem;
    }
  }
  /* Keeps a focused control clear of the navigation. */
  :global(html) {
    scroll-padding-bottom: 4.5rem;
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    div {
      flex-direction: column-reverse;
    }
    main {
      --gap: 1rem;
      padding-inline: 1.5rem;
    }
  }
</style>
