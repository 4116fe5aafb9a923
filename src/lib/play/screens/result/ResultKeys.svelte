<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../locales/text';
  import Words from '../../../ui/Words.svelte';

  /** The ways on from a result. On a phone they stay in view. */
  interface Props {
    /** Of the primary key, where that is not Play again. */
    nextLabel?: string;
    goOn: () => void;
    playAgain: () => void;
    toStart: () => void;
    /** The second row may hold three keys. */
    isCrowded: boolean;
    overBoard: boolean;
    /** The last key of that row. */
    children: Snippet;
  }
  let { nextLabel, goOn, playAgain, toStart, isCrowded, overBoard, children }: Props = $props();
</script>

<div class={['actions stack', { overBoard }]}>
  <button class="key primary" onclick={goOn}><Words text={nextLabel ?? t('Play again')} /></button>
  <div class={['row', { crowded: isCrowded }]}>
    {#if nextLabel}<button class="key" onclick={playAgain}>{t('Play again')}</button>{/if}
    <button class="key" onclick={toStart}>{t('Return to start')}</button>
    {@render children()}
  </div>
</div>

<style>
  .actions {
    position: sticky;
    bottom: 0;
    padding: 0.5rem 0 max(1rem, env(safe-area-inset-bottom));
    background: var(--background);
  }
  .overBoard {
    bottom: -1.25rem;
    margin-bottom: -1.25rem;
    background: #181b3c;
  }
  .actions .row {
    flex-wrap: wrap;
  }
  .actions .row > :global(.key) {
    flex-basis: auto;
    padding-inline: 0.5rem;
  }
  .crowded {
    column-gap: 0.375rem;
    font-size: 0.875rem;
  }
  /* Three keys stay in one row, each on two lines if it must. */
  .actions .crowded > :global(.key) {
    flex-basis: min-content;
    overflow-wrap: normal;
  }
  @media (min-width: 36rem) and (orientation: landscape) {
    .actions {
      position: static;
      align-self: start;
      background: none;
    }
  }
  /* Zoomed far in, the keys would cover most of the screen. */
  @media (max-height: 26rem) {
    .actions {
      position: static;
    }
  }
</style>
