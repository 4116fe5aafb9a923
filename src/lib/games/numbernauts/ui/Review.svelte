<script lang="ts">
  import { plural, t } from '../../../locales/text';
  import type { ReviewProps } from '../../game';
  import { LIVES } from '../rules/scoring';
  import type { NumbernautsSettings } from '../rules/v2';
  import { explainRound } from './criterion-text';
  import Mistake from './Mistake.svelte';

  let { record, fixThese }: ReviewProps<NumbernautsSettings> = $props();

  const { rounds, stats } = $derived(record.result);
  // Newest first, since the last mistake had no time to be read on the board.
  const mistakes = $derived(
    rounds.toReversed().flatMap((round) => (round.right ? [] : (explainRound(round) ?? []))),
  );
  const lostToAliens = $derived(LIVES - stats.lives - mistakes.length);
</script>

{#if stats.lives < LIVES}
  <div class="panel">
    <ul aria-label={t('Mistakes')} data-testid="review">
      {#each mistakes as mistake, index (index)}<li><Mistake {...mistake} /></li>{/each}
      {#if lostToAliens > 0}
        <li>
          <Mistake
            claim={plural(lostToAliens, 'Aliens took {count} life.', 'Aliens took {count} lives.')}
          />
        </li>
      {/if}
    </ul>
    {@render fixThese?.()}
  </div>
{/if}

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 0.5rem;
    padding: 0.5rem 0.75rem;
  }
  ul {
    display: grid;
    gap: 0.25rem;
    font-size: 0.875rem;
    line-height: 1.2;
    text-align: center;
  }
</style>
