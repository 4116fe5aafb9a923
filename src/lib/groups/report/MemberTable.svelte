<script lang="ts">
  import { stageSign } from '../../fact-map/fact-text';
  import Legend from '../../fact-map/Legend.svelte';
  import Mark from '../../fact-map/Mark.svelte';
  import type { Stage } from '../../games/shared/rules/path';
  import { stageName } from '../../games/shared/ui/stage-names';
  import Sum from '../../games/shared/ui/Sum.svelte';
  import { formatDay, formatList } from '../../locales/format';
  import { formatNumber, t } from '../../locales/text';
  import type { Report, ReportMember } from '../../protocol/group-report';
  import type { FactState } from '../../stats/learn/progress';
  import Dot from './Dot.svelte';
  import { dateAt, datesUpTo, dayState } from './figures';
  import MemberLink from './MemberLink.svelte';
  import { dayStateText } from './wording';

  const DAY_STATES = ['practised', 'none', 'unknown'] as const;

  let { report, stages }: { report: Report; stages: Stage[] } = $props();
  const reportDate = $derived(dateAt(report.madeAt));
  const dates = $derived(datesUpTo(reportDate, 7));
  const isAnyPlaced = $derived(report.members.some(({ stage }) => stage !== null));

  function weekText(member: ReportMember): string {
    return DAY_STATES.flatMap((state) => {
      const days = dates
        .filter((date) => dayState(member, date, reportDate) === state)
        .map((date) => formatDay(date, { weekday: 'long' }));
      if (days.length === 0) return [];
      return t('{state}: {days}.', { state: dayStateText(state), days: formatList(days) });
    }).join(' ');
  }

  function stageState(known: number, learning: number, total: number): FactState {
    if (known === total) return 'known';
    return known + learning > 0 ? 'learning' : 'new';
  }
</script>

<section class="panel stack">
  <div class="scrolls">
    <table aria-label={t('Report')}>
      <thead>
        <tr>
          <th scope="col" class="name">{t('Name')}</th>
          <th scope="col">
            <span class="unseen">{t('The last 7 days')}</span>
            <span class="days" aria-hidden="true">
              {#each dates as date (date)}
                <small>{formatDay(date, { weekday: 'short' })}</small>
              {/each}
            </span>
          </th>
          {#if isAnyPlaced}<th scope="col" class="reached">{t('Stage')}</th>{/if}
          {#each stages as stage (stage.id)}
            <th scope="col" class="stage" title={stageName(stage.id)}>
              <span aria-hidden="true"><Sum text={stageSign(stage)} /></span>
              <span class="unseen">{stageName(stage.id)}</span>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each report.members as member (member.id)}
          <tr>
            <th scope="row" class="name"><MemberLink {report} {member} view="report" /></th>
            <td>
              <span class="week" role="img" aria-label={weekText(member)}>
                {#each dates as date (date)}<Dot
                    state={dayState(member, date, reportDate)}
                  />{/each}
              </span>
            </td>
            {#if isAnyPlaced}<td class="reached">
                {member.stage ? stageName(member.stage) : ''}
              </td>{/if}
            {#each stages as { id, index, facts } (id)}
              {const known = $derived(member.known[index] ?? 0)}
              {const learning = $derived(member.learning[index] ?? 0)}
              {const state = $derived(stageState(known, learning, facts.length))}
              <td class="stage">
                <span
                  class="mark"
                  style:--share={known / facts.length}
                  role="img"
                  aria-label={t('{known} of {total} known, {learning} being learnt', {
                    known,
                    learning,
                    total: facts.length,
                  })}
                >
                  <Mark {state} text={state === 'new' ? '' : formatNumber(known)} />
                </span>
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <footer class="stack quiet">
    <ul aria-hidden="true">
      {#each DAY_STATES as state (state)}<li><Dot {state} />{dayStateText(state)}</li>{/each}
    </ul>
    <Legend />
    <p>{t('A square counts the facts known in its stage.')}</p>
  </footer>
</section>

<style>
  section {
    --day: 0.6875rem;
    padding-inline: 0.5rem;
  }
  .scrolls {
    position: relative;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.9375rem;
  }
  th,
  td {
    padding: 0 0.125rem;
  }
  thead th {
    padding-bottom: 0.25rem;
    color: var(--quiet);
    font-size: 0.8125rem;
    font-weight: 600;
    white-space: nowrap;
  }
  tr {
    break-inside: avoid;
  }
  .name {
    position: sticky;
    inset-inline-start: 0;
    z-index: 1;
    min-width: min(7.25rem, 40vw);
    background: var(--surface);
    text-align: start;
  }
  /* A weekday's initial is ambiguous in most languages, so a phone names the first and last day. */
  .days {
    display: flex;
    justify-content: space-between;
    gap: 0.25rem;
    width: max-content;
    min-width: calc(7 * var(--day));
    margin-inline: auto;
  }
  .days > :where(:not(:first-child, :last-child)) {
    display: none;
  }
  .week {
    display: grid;
    grid-template-columns: repeat(7, var(--day));
    place-items: center;
    justify-content: center;
  }
  .stage {
    width: 2.25rem;
  }
  .mark {
    display: block;
    width: 1.875rem;
    height: 1.875rem;
    margin-inline: auto;
  }
  /* A stage that is being learnt fills up, so that nearly there looks unlike just begun. */
  .mark :global([data-state='learning']) {
    background-image: linear-gradient(to top, #3ddc8466 calc(var(--share) * 100%), transparent 0);
  }
  .reached {
    display: none;
    padding-inline: 0.5rem;
    text-align: start;
  }
  footer {
    --gap: 0.25rem;
    font-size: 0.875rem;
    text-align: center;
    break-inside: avoid;
  }
  ul,
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.375em;
  }
  ul {
    column-gap: 1em;
  }
  ul,
  p {
    font-size: 0.875em;
  }
  @media (min-width: 40rem), print {
    section {
      --day: 1.875rem;
    }
    /* Arabic has no short names for its days. */
    section:lang(ar) {
      --day: 2.375rem;
    }
    .days {
      gap: 0;
    }
    .days > small {
      display: block;
      width: var(--day);
    }
  }
  @media screen and (min-width: 40rem) {
    section {
      --dot: 0.75rem;
      padding-inline: 1rem;
    }
    .reached {
      display: table-cell;
    }
    .stage {
      width: 3rem;
    }
  }
  @media print {
    section {
      display: block;
    }
    .scrolls {
      margin-bottom: 0.5rem;
      overflow: visible;
    }
    .name {
      position: static;
    }
    tbody :is(th, td) {
      border-top: 1px solid var(--key);
    }
    .mark {
      height: 1.25rem;
    }
  }
</style>
