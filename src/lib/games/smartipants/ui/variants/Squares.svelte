<script lang="ts">
  import { SQUARES } from '../../rules/cues';
  import type { Stimuli } from '../../rules/sequence';
  import Grid from '../Grid.svelte';
  import { describeSeen } from '../stimuli';
  import SquareMark from './SquareMark.svelte';

  let { stimuli, isShowing }: { stimuli: Stimuli; isShowing: boolean } = $props();
</script>

<Grid {stimuli} {isShowing} patterns={false}>
  {#snippet content(cell)}
    {const square = $derived(SQUARES.find((each) => stimuli[each] === cell))}
    {#if square}
      <div role="img" aria-label={describeSeen({ [square]: cell })}><SquareMark {square} /></div>
    {/if}
  {/snippet}
</Grid>

<style>
  div {
    --mark-size: 100%;
    height: 100%;
    font-size: 18cqmin;
  }
</style>
