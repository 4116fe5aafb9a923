<script lang="ts">
  import type { Chart } from '../../games/shared/ui/charts';
  import { formatList } from '../../locales/format';
  import { formatNumber, plural, t } from '../../locales/text';
  import type { Group, Line } from './plot';

  interface Props {
    chart: Chart;
    groups: Group[];
    lines: Line[];
    bestValues: (number | undefined)[];
    imported: boolean[];
  }
  /** A line chart's figures, for screen readers. */
  let { chart, groups, lines, bestValues, imported }: Props = $props();

  const format = $derived(chart.format ?? formatNumber);

  function notesOn(index: number): string {
    const [games, best] = [groups[index].entries.length, bestValues[index]];
    const notes = [
      games > 1 && plural(games, 'mean of {count} game', 'mean of {count} games'),
      best !== undefined && t('personal best: {best}', { best }),
      imported[index] && t('imported'),
    ];
    return formatList(
      notes.filter((note) => note !== false),
      'unit',
    );
  }
</script>

<div class="unseen">
  <table aria-label={chart.title}>
    <thead>
      <tr>
        <th scope="col">{t('When')}</th>
        {#each lines as { series } (series.label)}<th scope="col">{series.label}</th>{/each}
        <th scope="col">{t('Notes')}</th>
      </tr>
    </thead>
    <tbody>
      {#each groups as { label }, index (index)}
        <tr>
          <th scope="row">{label}</th>
          {#each lines as { series, values } (series.label)}
            <td>{values[index] === undefined ? '' : format(values[index])}</td>
          {/each}
          <td>{notesOn(index)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
