<script lang="ts">
  import Figures from '../../../ui/Figures.svelte';
  import RoundBars from '../../../ui/RoundBars.svelte';
  import { counted, tenthsOfSeconds } from '../../../ui/words';
  import type { ReviewProps } from '../../game';
  import type { CognizanceSettings } from '../settings';

  let { record, play }: ReviewProps<CognizanceSettings> = $props();

  const { score: tries, stats, rounds } = $derived(record.result);
  const misses = $derived(tries - stats.pairs);
  const figures = $derived([
    { value: tenthsOfSeconds(stats.timeMs), label: 'time' },
    { value: stats.pairs, label: stats.pairs === 1 ? 'pair' : 'pairs' },
    { value: misses, label: misses === 1 ? 'miss' : 'misses' },
  ]);
  const verdict = $derived.by(() => {
    if (misses === 0) return 'Not one miss. What luck!';
    if (stats.avoidableMisses === 0) return 'Perfect memory: no miss could have been avoided.';
    return `${stats.avoidableMisses} of ${counted(misses, 'miss', 'misses')} could have been avoided with what you had seen.`;
  });
</script>

{#if tries > 0}
  <Figures {figures} />
  <section class="panel" aria-label="Review" data-testid="review">
    <RoundBars {rounds} />
    {#if record.ending === 'finished'}<p>{verdict}</p>{/if}
  </section>
{/if}
{#if play}<button class="key" onclick={() => play(record.settings)}>New Game</button>{/if}

<style>
  section {
    padding-block: 0.25rem 0.5rem;
  }
  p {
    margin-top: 0.375rem;
    font-size: 0.9375rem;
    line-height: 1.2;
    text-align: center;
  }
</style>
