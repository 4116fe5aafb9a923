<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Stimuli } from '../rules/sequence';
  import Stimulus from './Stimulus.svelte';

  interface Props {
    /** With no position among them, the grid is one large cell. */
    stimuli: Stimuli;
    isShowing: boolean;
    patterns: boolean;
    /** What the eye rests on, in the middle. */
    centre?: string;
    /** Draws each outer cell, in place of the one stimulus. */
    content?: Snippet<[cell: number]>;
  }
  let { stimuli, isShowing, patterns, centre = '+', content }: Props = $props();

  const OUTER_CELLS = [0, 1, 2, 3, 4, 5, 6, 7];
  const hasPosition = $derived(stimuli.position !== undefined || content !== undefined);
</script>

<div class={['grid', { hasPosition }]} dir="ltr">
  {#each hasPosition ? OUTER_CELLS : [0] as cell (cell)}
    <div class="cell">
      {#if isShowing && content}
        {@render content(cell)}
      {:else if isShowing && cell === (stimuli.position ?? 0)}
        <Stimulus {stimuli} {patterns} />
      {/if}
    </div>
  {/each}
  {#if hasPosition}<b aria-hidden="true">{centre}</b>{/if}
</div>

<style>
  .grid {
    display: grid;
    width: 72cqmin;
    height: 72cqmin;
  }
  .hasPosition {
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    gap: 2.5cqmin;
    width: 100cqmin;
    height: 100cqmin;
  }
  .cell {
    border: 1px solid transparent;
    border-radius: 18%;
    background: var(--cell, var(--surface));
  }
  b {
    grid-area: 2 / 2;
    place-self: center;
    color: var(--quiet);
    font-size: 12cqmin;
    line-height: 1;
  }
  @media (forced-colors: active) {
    /* A cell stays dark and frames its colour, or white would be lost on a white page. */
    .cell {
      padding: 3cqmin;
      border-color: CanvasText;
      forced-color-adjust: none;
    }
  }
</style>
