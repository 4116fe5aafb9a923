<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../locales/text';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import { guardSecondTap } from './second-tap';

  interface Props {
    title: string;
    /** The address of the screen above this one. */
    back: string;
    wide?: boolean;
    children: Snippet;
  }
  let { title, back, wide = false, children }: Props = $props();
</script>

<svelte:document onclickcapture={guardSecondTap} />

<Page {title} {wide}>
  {#snippet header()}
    <header>
      <a class="round" href={back} aria-label={t('Back')}><Icon name="back" /></a>
      <h1><bdi>{title}</bdi></h1>
    </header>
  {/snippet}
  {@render children()}
</Page>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }
  h1 {
    min-width: 0;
    font-size: 1.625rem;
    overflow-wrap: anywhere;
  }
  @media print {
    header {
      display: none;
    }
  }
</style>
