<script lang="ts">
  import type { Chart } from '../../games/shared/ui/charts';
  import { formatNumber, t } from '../../locales/text';
  import { dateName } from '../dates';
  import ChartTable from './ChartTable.svelte';
  import { dayNumber } from '../../stats/days';
  import type { Entry } from '../history/history-cache';
  import { linesOf, placesOf, ticksFor, type Timeline } from './plot';

  /** Lines differ by their dashes too. */
  const DASHES = ['none', '7 5', '1 5', '12 4 1 4', '3 8'];

  let { chart, timeline, bests }: { chart: Chart; timeline: Timeline; bests?: Set<Entry> } =
    $props();

  const { groups, each } = $derived(timeline);
  const format = $derived(chart.format ?? formatNumber);
  const caption = $derived(
    {
      game: chart.title,
      day: t('{title}, the mean of each day', { title: chart.title }),
      week: t('{title}, the mean of each week', { title: chart.title }),
      month: t('{title}, the mean of each month', { title: chart.title }),
    }[each],
  );
  const places = $derived(placesOf(groups));
  const lines = $derived(linesOf(chart, groups));
  const bestValues = $derived(
    groups.map(({ entries }) => {
      const best = bests && entries.findLast((entry) => bests.has(entry));
      return best && chart.series[0].of(best);
    }),
  );
  const imported = $derived(
    groups.map(({ entries }) => entries.some(({ origin }) => origin === 'imported')),
  );
  const ticks = $derived(
    ticksFor(
      [chart.most, ...bestValues, ...lines.flatMap(({ values }) => values)].filter(
        (value) => value !== undefined,
      ),
    ),
  );
  const dates = $derived(
    new Set(
      [groups[0].entries[0], groups.at(-1)?.entries.at(-1)].flatMap((entry) =>
        entry ? dateName(dayNumber(entry)) : [],
      ),
    ),
  );

  // Both are in percent, so that the chart needs no measuring.
  function x(index: number): number {
    return 2 + 96 * places[index];
  }
  function y(value: number): number {
    return 100 - (100 * (value - ticks[0])) / (ticks[ticks.length - 1] - ticks[0]);
  }
</script>

<figure>
  <figcaption class="caption">
    {caption}
  </figcaption>
  <div class="drawing" dir="ltr" aria-hidden="true">
    <svg class="chart">
      {#each ticks as tick (tick)}
        <line x2="100%" y1="{y(tick)}%" y2="{y(tick)}%" />
        <text x="-6" y="{y(tick)}%">{format(tick)}</text>
      {/each}
      {#each lines as { series, values }, line (series.label)}
        <g style="color: {series.colour ?? 'var(--accent)'}">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <polyline
              stroke-dasharray={DASHES[line]}
              points={values
                .flatMap((value, index) => (value === undefined ? [] : `${x(index)},${y(value)}`))
                .join(' ')}
            />
          </svg>
          {#each values as value, index (index)}
            {#if value !== undefined}
              <circle
                class={{ imported: imported[index] }}
                cx="{x(index)}%"
                cy="{y(value)}%"
                r={groups.length > 30 ? 2 : 3.5}
              >
                <title>
                  {t('{when}: {value}', { when: groups[index].label, value: format(value) })}
                </title>
              </circle>
            {/if}
          {/each}
        </g>
      {/each}
      {#each bestValues as value, index (index)}
        {#if value !== undefined}
          <svg x="{x(index)}%" y="{y(value)}%">{@render star()}</svg>
        {/if}
      {/each}
    </svg>
    <p class="dates">
      {#each dates as date (date)}<span dir="auto">{date}</span>{/each}
    </p>
    <ul>
      {#if chart.series.length > 1}
        {#each lines as { series }, line (series.label)}
          <li>
            <svg class="sample" style="color: {series.colour}">
              <polyline points="0,0 24,0" stroke-dasharray={DASHES[line]} />
            </svg>
            {series.label}
          </li>
        {/each}
      {/if}
      {#if bestValues.some((value) => value !== undefined)}
        <li><svg class="sign">{@render star()}</svg> {t('Personal best')}</li>
      {/if}
      {#if imported.includes(true)}
        <li><svg class="sign"><circle class="imported" r="3.5" /></svg> {t('Imported')}</li>
      {/if}
    </ul>
  </div>
  <ChartTable {chart} {groups} {lines} {bestValues} {imported} />
</figure>

{#snippet star()}
  <path d="M0-8l2.4 5 5.4.7-4 3.7 1 5.4L0 4.2l-4.8 2.6 1-5.4-4-3.7 5.4-.7z" />
{/snippet}

<style>
  figure {
    position: relative;
  }
  figcaption {
    text-transform: none;
  }
  div {
    padding-block-start: 0.75rem;
    padding-inline-start: 2.25rem;
    color: var(--quiet);
    font-size: 0.75rem;
  }
  svg {
    overflow: visible;
    forced-color-adjust: auto;
  }
  .chart {
    display: block;
    width: 100%;
    height: clamp(6.5rem, 16vw, 9rem);
  }
  line {
    stroke: var(--key);
  }
  text {
    fill: currentColor;
    text-anchor: end;
    dominant-baseline: central;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  circle {
    fill: currentColor;
  }
  .imported {
    fill: var(--surface);
    stroke: currentColor;
    stroke-width: 1.5;
  }
  path {
    fill: var(--text);
    stroke: var(--surface);
  }
  .dates {
    display: flex;
    justify-content: space-between;
    margin-top: 0.375rem;
  }
  .dates :only-child {
    margin: auto;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.875rem;
    font-size: 0.8125rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }
  .sample {
    width: 24px;
    height: 1px;
  }
  .sign {
    width: 7px;
    height: 1px;
    margin-inline-start: 7px;
  }
</style>
