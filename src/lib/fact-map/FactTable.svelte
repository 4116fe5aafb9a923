<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Part } from '../games/shared/rules/path';
  import { partName } from '../games/shared/ui/stage-names';
  import Sum from '../games/shared/ui/Sum.svelte';
  import { formatNumber } from '../locales/text';
  import { PART_SIGNS } from './parts';
  import type { Cell, Grid } from './cells';

  /** The frame of a fact map, for the screen and for paper. */
  interface Props {
    part: Part;
    grid: Grid;
    role?: 'grid';
    content: Snippet<[cell: Cell, row: number, column: number]>;
  }
  let { part, grid, role, content }: Props = $props();
  const hasEdge = $derived(grid.edge.length > 0);
</script>

<div>
  <table {role} class={{ hasEdge }} translate="no" dir="ltr" aria-label={partName(part)}>
    {#if hasEdge}
      <thead>
        <tr>
          <th scope="col" class="sign"><Sum text={PART_SIGNS[part]} /></th>
          {#each grid.edge as number (number)}<th scope="col">{formatNumber(number)}</th>{/each}
        </tr>
      </thead>
    {/if}
    <tbody>
      {#each grid.rows as cells, row (row)}
        <tr>
          {#if hasEdge}<th scope="row">{formatNumber(grid.edge[row])}</th>{/if}
          {#each cells as cell, column (column)}<td>{@render content(cell, row, column)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    container-type: inline-size;
  }
  table {
    --row: var(--list-row, 36px);
    width: 100%;
    border-spacing: 0;
    font-size: var(--list-font, min(4.4cqw, 1.125rem));
    table-layout: fixed;
    text-align: center;
  }
  .hasEdge {
    --row: 8.5cqw;
    font-size: 3.7cqw;
    letter-spacing: -0.04em;
  }
  th,
  td {
    height: var(--row);
    padding: 0;
  }
  th {
    font-weight: 900;
  }
  .sign {
    width: 6cqw;
    font-size: 1.5em;
    line-height: 1;
  }
</style>
