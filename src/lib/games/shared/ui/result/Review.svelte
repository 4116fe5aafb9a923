<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameRecord } from '../../../../engine/record';
  import { plural, t } from '../../../../locales/text';
  import RoundMarks from '../../../../ui/RoundMarks.svelte';
  import Sum from '../Sum.svelte';
  import { missedSums } from './misses';

  const MISSES_SHOWN = 3;

  let { record, fixThese }: { record: GameRecord; fixThese?: Snippet } = $props();

  const { rounds } = $derived(record.result);
  const missed = $derived(missedSums(rounds));
  const shown = $derived(missed.slice(0, MISSES_SHOWN - Number(missed.length > MISSES_SHOWN)));
</script>

{#if rounds.length > 0}
  <section class="panel" aria-label={t('Review')}>
    <RoundMarks {rounds} />
    {#if missed.length === 0}
      <p>{t('No mistakes!')}</p>
    {:else}
      <div>
        <ul data-testid="review" aria-label={t('What you missed')}>
          {#each shown as sum (sum)}<li><strong><Sum text={sum} /></strong></li>{/each}
          {#if shown.length < missed.length}
            <li class="quiet">
              {plural(missed.length - shown.length, 'and {count} more', 'and {count} more')}
            </li>
          {/if}
        </ul>
        {@render fixThese?.()}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.5rem;
  }
  p {
    color: var(--right);
    font-weight: 900;
    text-align: center;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  ul {
    line-height: 1.25;
  }
  strong {
    font-size: 1.125rem;
  }
</style>
