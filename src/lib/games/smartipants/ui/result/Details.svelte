<script lang="ts">
  import type { Round } from '../../../../engine/record';
  import { formatDecimal, tenthsOfSeconds } from '../../../../locales/format';
  import { formatNumber, inContext, plural, t } from '../../../../locales/text';
  import type { ReviewProps } from '../../../game';
  import { dPrime } from '../../rules/d-prime';
  import { countsOf } from '../../rules/scoring';
  import type { NBackSettings } from '../../rules/variants';
  import { MATCH_VERDICTS, verdictName } from '../verdicts';
  import { linesOf } from './lines';
  import Mark from './Mark.svelte';

  let { record }: ReviewProps<NBackSettings> = $props();

  const isArithmetic = $derived(record.settings.mode === 'arithmetic');

  function matchFigures(rounds: Round[]): string[][] {
    const counts = countsOf(rounds);
    const { points, hits, misses, falseAlarms, reactionMs } = counts;
    return [
      [plural(points, 'point', 'points'), formatNumber(points)],
      [plural(hits, 'hit', 'hits'), formatNumber(hits)],
      [plural(misses, 'missed match', 'missed matches'), formatNumber(misses)],
      [plural(falseAlarms, 'false alarm', 'false alarms'), formatNumber(falseAlarms)],
      [
        t('reaction'),
        hits > 0 ? t('{time} ms', { time: reactionMs }) : inContext('reaction time', 'none'),
      ],
      [t('d′'), formatDecimal(dPrime(counts), 2).replace('-', '−')],
    ];
  }

  function answerFigures(rounds: Round[]): string[][] {
    const { score } = record.result;
    const time = rounds.reduce((sum, { took }) => sum + took, 0);
    return [
      [verdictName('right'), formatNumber(score)],
      [verdictName('wrong'), formatNumber(rounds.length - score)],
      [t('per answer'), tenthsOfSeconds(time / rounds.length)],
    ];
  }
</script>

{#if record.result.rounds.length > 0}
  <div class={['panel stack', { isArithmetic }]} data-testid="counts">
    {#each linesOf(record) as { name, rounds } (name)}
      <section aria-label={name}>
        <strong>{name}</strong>
        <dl>
          {#each (isArithmetic ? answerFigures : matchFigures)(rounds) as [label, value], index (index)}
            <div>
              <dt class="quiet">{label}</dt>
              <dd>{value}</dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
    {#if !isArithmetic}
      <ul class="quiet drawing" aria-hidden="true">
        {#each MATCH_VERDICTS as verdict (verdict)}
          <li><Mark {verdict} />{verdictName(verdict)}</li>
        {/each}
      </ul>
    {/if}
  </div>
{/if}

<style>
  section {
    display: grid;
    gap: 0.3125rem;
  }
  section + section {
    padding-top: 0.5rem;
    border-top: 1px solid var(--key);
  }
  dl,
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
  }
  dl {
    align-items: start;
    gap: 0.5rem;
    overflow-wrap: normal;
  }
  dl div {
    display: flex;
    /* A label wraps before the row does. */
    flex: 1 1 min-content;
    flex-direction: column-reverse;
    max-width: max-content;
    line-height: 1.15;
    text-align: center;
  }
  dt,
  ul {
    font-size: 0.75rem;
  }
  dd {
    font-size: 0.9375rem;
    min-width: max-content;
    font-weight: 900;
  }
  li {
    display: grid;
    grid-template-columns: 0.75rem auto;
    align-items: center;
    gap: 0.3125rem;
  }
  .isArithmetic dl {
    justify-content: space-around;
  }
</style>
