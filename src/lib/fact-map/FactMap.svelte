<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FactId } from '../games/shared/rules/fact-id';
  import type { Part } from '../games/shared/rules/path';
  import Sum from '../games/shared/ui/Sum.svelte';
  import { t } from '../locales/text';
  import type { Learner } from '../stats/learn/learner';
  import { factState, isAssumed } from '../stats/learn/progress';
  import { equationOf } from './fact-text';
  import { gridOf, stateName, type Cell } from './cells';
  import FactTable from './FactTable.svelte';
  import Legend from './Legend.svelte';
  import Mark from './Mark.svelte';

  interface Props {
    learner: Learner;
    part: Part;
    /** A line under the chosen fact, and a key beside it. */
    note?: Snippet<[FactId]>;
    action?: Snippet<[FactId]>;
  }
  let { learner, part, note, action }: Props = $props();
  const grid = $derived(gridOf(part));
  let at: [row: number, column: number] | undefined = $state.raw();
  const chosen = $derived(at && grid.rows[at[0]][at[1]]);
  let section: HTMLElement;

  function stateText({ fact }: Cell): string {
    return isAssumed(learner, fact)
      ? t('Known, still to check')
      : stateName(factState(learner, fact));
  }

  function move(event: KeyboardEvent, row: number, column: number): void {
    const targets: Partial<Record<string, [number, number]>> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [row, 0],
      End: [row, grid.rows[row].length - 1],
    };
    const target = targets[event.key];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    section.querySelector<HTMLElement>(`[data-at="${target.join()}"]`)?.focus();
  }
</script>

<div bind:this={section} class="panel stack">
  <FactTable {part} {grid} role="grid">
    {#snippet content(cell, row, column)}
      {const isChosen = $derived(cell === chosen)}
      <button
        class={{ isChosen }}
        data-at="{row},{column}"
        tabindex={isChosen || (!chosen && row + column === 0) ? 0 : -1}
        aria-label={t('{sum}: {result}', {
          sum: equationOf(cell.problem),
          result: stateText(cell),
        })}
        onclick={() => (at = [row, column])}
        onfocus={() => (at = [row, column])}
        onkeydown={(event) => move(event, row, column)}
      >
        <Mark state={factState(learner, cell.fact)} text={cell.text} />
      </button>
    {/snippet}
  </FactTable>
  <Legend />
  <div class={['detail', { chosen }]} data-testid="chosen-fact">
    {#if chosen}
      <p>
        <strong><Sum text={equationOf(chosen.problem)} /></strong>
        <small>{stateText(chosen)}</small>
        {@render note?.(chosen.fact)}
      </p>
      {@render action?.(chosen.fact)}
    {:else}
      <p class="quiet help">{t('Pick a square to see its fact.')}</p>
    {/if}
  </div>
</div>

<style>
  .panel {
    padding: 0.25rem min(0.375rem, 6px) 0;
    gap: 0.5rem;
  }
  button {
    display: block;
    width: 100%;
    height: var(--row);
    padding: 1px;
    border-radius: 0.4em;
    outline-offset: 0;
    letter-spacing: inherit;
    scroll-margin-bottom: 5.5rem;
  }
  .isChosen {
    position: relative;
    outline: 3px solid var(--text);
  }
  .detail {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.5rem;
    min-height: 4.25rem;
    padding: 0.375rem 0.625rem 0.625rem;
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--surface);
  }
  /* Stays in view under a map that is taller than the screen. */
  @media (min-height: 32rem) {
    .chosen {
      position: sticky;
      inset-block-end: var(--above-tabs, calc(3.5rem + env(safe-area-inset-bottom)));
    }
  }
  @media (min-width: 48rem) {
    .panel {
      --above-tabs: 0;
      padding: 0.75rem 0.75rem 0;
    }
  }
  p {
    display: grid;
    flex: 1;
  }
  strong {
    font-size: 1.375rem;
  }
  .help {
    font-size: 0.9375rem;
    text-align: center;
  }
</style>
