<script lang="ts">
  import type { GameRecord, Round } from '../../../../engine/record';
  import { formatPercent, tenthsOfSeconds } from '../../../../locales/format';
  import { formatNumber, inContext, t } from '../../../../locales/text';
  import Figures from '../../../../ui/Figures.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import RoundBars from '../../../../ui/RoundBars.svelte';
  import { typeset } from '../../rules/problem';
  import { tally } from '../../rules/tally';
  import Sum from '../Sum.svelte';
  import { solved } from './misses';

  let { record }: { record: GameRecord } = $props();

  const { rounds, score } = $derived(record.result);
  // Not every game keeps these among its own statistics.
  const { stats } = $derived(tally(score, rounds));
  const figures = $derived([
    {
      // Rounded down, so that one miss in a long game never reads as 100%.
      value: formatPercent(Math.floor((100 * stats.right) / rounds.length) / 100),
      label: inContext('share of answers', 'right'),
    },
    {
      value: tenthsOfSeconds(stats.medianMs),
      label: inContext('time taken for each', 'a question'),
    },
    { value: stats.streak, label: t('in a row') },
  ]);

  function remarkOn({ right, given, took }: Round): string {
    if (right) return tenthsOfSeconds(took);
    return given === null
      ? t('skipped')
      : t('you said {answer}', { answer: typeset(formatNumber(given)) });
  }
</script>

{#if rounds.length > 0}
  <Figures {figures} />
  <section class="panel" aria-label={t('All answers')}>
    <RoundBars {rounds} />
    <ol data-testid="answers">
      {#each rounds as round (round)}
        <li class={{ right: round.right }}>
          <strong><Sum text={solved(round)} /></strong>
          <span class="quiet">
            <Icon name={round.right ? 'check' : 'cross'} />
            <span class="unseen">{round.right ? t('Right,') : t('Wrong,')}</span>
            {remarkOn(round)}
          </span>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.375rem;
    padding-top: 0.375rem;
  }
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
  }
  li :global(svg) {
    --stroke: 3.5;
    color: var(--wrong);
  }
  .right :global(svg) {
    color: var(--right);
  }
  li > span {
    font-size: 0.875rem;
  }
</style>
