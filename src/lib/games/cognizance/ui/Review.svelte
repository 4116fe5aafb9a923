<script lang="ts">
  import { plural, t } from '../../../locales/text';
  import RoundMarks from '../../../ui/RoundMarks.svelte';
  import type { ReviewProps } from '../../game';
  import type { CognizanceSettings } from '../rules/v2';

  let { record }: ReviewProps<CognizanceSettings> = $props();

  const { score: tries, stats, rounds } = $derived(record.result);
  const misses = $derived(tries - stats.pairs);
  const verdict = $derived.by(() => {
    if (misses === 0) return t('Not one miss. What luck!');
    if (stats.avoidableMisses === 0) return t('Perfect memory: no miss could have been avoided.');
    return plural(
      misses,
      '{avoidable} of {count} miss could have been avoided with what you had seen.',
      '{avoidable} of {count} misses could have been avoided with what you had seen.',
      { avoidable: stats.avoidableMisses },
    );
  });
</script>

{#if tries > 0}
  <section class="panel" aria-label={t('Review')} data-testid="review">
    <RoundMarks {rounds} />
    {#if record.ending === 'finished'}<p>{verdict}</p>{/if}
  </section>
{/if}

<style>
  section {
    padding-block: 0.625rem;
  }
  p {
    margin-top: 0.375rem;
    font-size: 0.9375rem;
    line-height: 1.2;
    text-align: center;
  }
</style>
