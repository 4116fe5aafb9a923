<script lang="ts">
  import { range } from '../../engine/random';
  import { formatDay } from '../../locales/format';
  import { firstWeekday } from '../../locales/region';
  import { formatNumber, notation, plural, t } from '../../locales/text';
  import Icon from '../../ui/Icon.svelte';
  import Words from '../../ui/Words.svelte';
  import { DAY, monthStart, weekStart, type Day } from '../../stats/days';
  import { monthName } from '../dates';

  let { days, today }: { days: Map<Day, number>; today: Day } = $props();

  let monthsBack = $state(0);
  const first = $derived(monthStart(today, -monthsBack));
  const last = $derived(monthStart(first, 1) - 1);
  const start = $derived(weekStart(first, firstWeekday()));
  const weeks = $derived(
    range(0, Math.floor((last - start) / 7)).map((week) =>
      range(0, 6).map((index) => start + 7 * week + index),
    ),
  );
  const weekday = $derived(notation()?.weekday ?? 'short');
  const played = $derived([...days.keys()]);
  const playedInMonth = $derived(played.filter((day) => day >= first && day <= last).length);
  const hasEarlier = $derived(played.some((day) => day < first));
  const hasLater = $derived(monthsBack > 0 || played.some((day) => day > last));
</script>

<section class="panel" aria-label={t('Calendar')}>
  <header>
    <h2 aria-live="polite">
      <Words text={monthName(first)} />
      <small class="quiet">
        <Words text={plural(playedInMonth, '{count} day played', '{count} days played')} />
      </small>
    </h2>
    <button
      class="round"
      aria-label={t('Month before')}
      aria-disabled={!hasEarlier}
      onclick={() => hasEarlier && (monthsBack += 1)}
    >
      <Icon name="back" />
    </button>
    <button
      class="round"
      aria-label={t('Month after')}
      aria-disabled={!hasLater}
      onclick={() => hasLater && (monthsBack -= 1)}
    >
      <Icon name="forward" />
    </button>
  </header>
  <table aria-label={monthName(first)}>
    <thead>
      <tr>
        {#each weeks[0] as day, index (index)}<th
            scope="col"
            abbr={formatDay(day * DAY, { weekday: 'long' })}
          >
            {formatDay(day * DAY, { weekday })}
          </th>{/each}
      </tr>
    </thead>
    <tbody translate="no">
      {#each weeks as week (week[0])}
        <tr>
          {#each week as day (day)}
            {const games = $derived(days.get(day))}
            {#if day < first || day > last}
              <td></td>
            {:else}
              <td
                class={{ played: games }}
                aria-current={day === today ? 'date' : undefined}
                title={games ? plural(games, '{count} game', '{count} games') : undefined}
              >
                {formatNumber(day - first + 1)}{#if games}<span class="unseen">
                    , {plural(games, '{count} game', '{count} games')}
                  </span>{/if}
              </td>
            {/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  header {
    display: flex;
    align-items: center;
  }
  h2 {
    flex: 1;
  }
  small {
    display: block;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  table {
    width: 100%;
    border-spacing: 0.25rem;
    table-layout: fixed;
    text-align: center;
  }
  th {
    color: var(--quiet);
    font-size: 0.75rem;
    font-weight: 600;
  }
  td {
    position: relative;
    height: 2rem;
    border-radius: 0.625rem;
    color: var(--quiet);
    font-size: 0.875rem;
  }
  .played {
    border: 1px solid transparent;
    background: var(--yellow);
    color: var(--background);
    font-weight: 900;
  }
  [aria-current] {
    outline: 2px solid var(--text);
  }
</style>
