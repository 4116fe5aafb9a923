<script lang="ts">
  import { range } from '../../../engine/random';
  import type { Ms } from '../../../engine/record';
  import { t } from '../../../locales/text';
  import type { Participant } from '../../game';
  import { COLUMNS, ROWS, type Direction } from '../rules/grid';
  import type { NumbernautsView } from '../rules/v1';
  import CellText from './CellText.svelte';
  import { ruleName } from './criterion-text';
  import { gestures } from './gestures';
  import { labelOf } from './narration';
  import Pieces from './Pieces.svelte';

  interface Props {
    view: NumbernautsView;
    now: Ms;
    players: Participant[];
    isShown: boolean;
    isWatched: boolean;
    tap: (cell: number) => void;
    swipe: (direction: Direction) => void;
  }
  let { view, now, players, isShown, isWatched, tap, swipe }: Props = $props();

  let grid: HTMLElement;
  const here = $derived(view.astronauts[view.seat].cell);
  const level = $derived(view.level);
  const occupied = $derived(
    [...view.astronauts.filter(({ lives }) => lives > 0), ...view.aliens].map(({ cell }) => cell),
  );

  // The focus walks with the astronaut, so that a screen reader reads each cell.
  $effect(() => {
    void level;
    const cell = grid.querySelector<HTMLElement>(`[data-cell="${here}"]`);
    const focused = document.activeElement;
    if (!isWatched && (grid.contains(focused) || focused?.contains(grid))) cell?.focus();
  });
</script>

<div class="space" {@attach gestures({ tap, swipe })}>
  <div class={['field', { hasSums: view.equals }]} dir="ltr">
    <div bind:this={grid} role="grid" aria-label={ruleName(view)}>
      {#each range(0, ROWS - 1) as row (row)}
        <div role="row">
          {#each range(row * COLUMNS, (row + 1) * COLUMNS - 1) as cell (cell)}
            <button
              role="gridcell"
              class={{ empty: view.cells[cell] === null }}
              tabindex={cell === here ? 0 : -1}
              aria-label={isShown ? labelOf(view, cell, players) : t('Hidden')}
              data-cell={cell}
              data-testid="cell"
              data-first-focus={cell === here && !isWatched ? '' : undefined}
            >
              {#if isShown}<CellText {view} {cell} />{/if}
            </button>
          {/each}
        </div>
      {/each}
    </div>

    {#key level}<Pieces {view} {now} {occupied} />{/key}
  </div>
</div>

<style>
  .space {
    display: grid;
    grid-area: field;
    place-items: center;
    margin-inline: var(--bleed, 0);
    container-type: size;
  }
  /* 1em is a planet's height. Above each row is room for whoever stands on it. */
  .field {
    --planet-width: 1em;
    --width: min(100cqw, 140cqh);
    --height: min(100cqh - 0.3em, 112cqw);
    position: relative;
    width: var(--width);
    height: var(--height);
    margin-top: 0.3em;
    font-size: min(100cqw / 6.5, 100cqh / 6.2);
  }
  .hasSums {
    --planet-width: min(100cqw / 6 - 0.07em, 1.3em);
  }
  [role='grid'] {
    display: grid;
    grid-auto-rows: 20%;
    height: 100%;
  }
  [role='row'] {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    place-items: center;
  }
  button {
    position: relative;
    display: grid;
    place-content: center;
    width: var(--planet-width);
    height: 1em;
    border: 1px solid transparent;
    border-radius: 0.5em;
    outline-offset: max(2px, 0.055em);
    outline-width: 2px;
    background: radial-gradient(at 32% 24%, #5a61b8, #343a80 55%, #23275c) border-box;
    touch-action: none;
  }
  /* A tap anywhere in the cell counts, and not only on its planet. */
  button::before {
    position: absolute;
    inset: calc(50% - var(--height) / 10) calc(50% - var(--width) / 12);
    content: '';
  }
  button > :global(*) {
    font-size: 0.43em;
    font-weight: 900;
    white-space: nowrap;
  }
  /* A rim parts each sum from the next. */
  .hasSums button {
    border-color: #7f86d6;
    background: radial-gradient(at 32% 24%, #454c9f, #2c3173 55%, #1f2354) border-box;
  }
  .hasSums button > :global(*) {
    font-size: calc(var(--planet-width) * 0.335);
    letter-spacing: -0.03em;
    word-spacing: -0.17em;
  }
  .field button.empty {
    border: 0;
    background: radial-gradient(circle, #ffc53d99 0.05em, transparent 0.06em);
  }
</style>
