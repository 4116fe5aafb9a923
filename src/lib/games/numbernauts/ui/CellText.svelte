<script lang="ts">
  import { formatNumber } from '../../../locales/text';
  import { typeset } from '../../shared/rules/problem';
  import Sum from '../../shared/ui/Sum.svelte';
  import type { NumbernautsView } from '../rules/v1';

  /** What a cell shows: its number or its sum, or nothing once it is empty. */
  let { view, cell }: { view: NumbernautsView; cell: number } = $props();
  const number = $derived(view.cells[cell]);
</script>

{#if number !== null}
  {#if view.equals}<Sum text={typeset(view.equals.sums[cell])} />{:else}<b>
      {formatNumber(number)}
    </b>{/if}
{/if}
