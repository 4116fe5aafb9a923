<script lang="ts">
  import type { Round } from '../engine/record';
  import Icon from './Icon.svelte';

  const MOST_BARS = 120;

  /** A bar a round, as tall as it took. A right one is green, and a wrong one has a cross above it. */
  let { rounds }: { rounds: Round[] } = $props();

  const shown = $derived(rounds.slice(-MOST_BARS));
  const longest = $derived(Math.max(1, ...shown.map(({ took }) => took)));
</script>

<div class="drawing" dir="ltr" aria-hidden="true" style="gap: {shown.length > 50 ? 1 : 3}px">
  {#each shown as round, index (index)}
    <span class={{ wrong: !round.right }} style="height: {15 + (85 * round.took) / longest}%">
      {#if !round.right}<Icon name="cross" />{/if}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: end;
    justify-content: center;
    height: 3.375rem;
    padding-top: 0.875rem;
    forced-color-adjust: none;
  }
  span {
    position: relative;
    flex: 1;
    max-width: 0.875rem;
    border-radius: 0.25rem;
    background: var(--right);
  }
  .wrong {
    background: var(--wrong);
  }
  .wrong :global(svg) {
    --stroke: 4.5;
    position: absolute;
    inset-block-end: 100%;
    inset-inline-start: calc(50% - 0.625em);
    color: var(--wrong);
    font-size: 0.75rem;
  }
</style>
