<script lang="ts">
  import type { Round } from '../engine/record';
  import { plural } from '../locales/text';
  import Icon from './Icon.svelte';

  const MOST_MARKS = 120;

  /** A mark a round, in order: green for a right one, and a cross for a wrong one. */
  let { rounds }: { rounds: Pick<Round, 'right'>[] } = $props();

  const right = $derived(rounds.filter((round) => round.right).length);
</script>

<div
  class={['drawing', { many: rounds.length > 30 }]}
  dir="ltr"
  role="img"
  aria-label={plural(rounds.length, '{right} of {count} right', '{right} of {count} right', {
    right,
  })}
>
  {#each rounds.slice(-MOST_MARKS) as round, index (index)}
    {#if round.right}<span></span>{:else}<Icon name="cross" />{/if}
  {/each}
</div>

<style>
  div {
    --stroke: 4.5;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.25rem 2px;
    color: var(--wrong);
    font-size: 0.75rem;
    forced-color-adjust: none;
  }
  span {
    width: 0.4375rem;
    height: 0.875rem;
    border-radius: 0.1875rem;
    background: var(--right);
  }
  .many span {
    width: 0.25rem;
  }
</style>
