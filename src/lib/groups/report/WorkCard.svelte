<script lang="ts">
  import { workTitle } from '../../fact-map/work-text';
  import { formatList } from '../../locales/format';
  import { plural, t } from '../../locales/text';
  import type { Assignment } from '../../protocol/assignments';
  import type { Report, ReportMember } from '../../protocol/group-report';
  import { DAY } from '../../stats/days';
  import Icon from '../../ui/Icon.svelte';
  import Disclosure from './Disclosure.svelte';
  import { dateAt, isHeardFrom, membersWith } from './figures';
  import MemberLink from './MemberLink.svelte';
  import { datesText } from './wording';

  interface Props {
    report: Report;
    work: Assignment;
    onremove: () => void;
  }
  let { report, work, onremove }: Props = $props();

  const reportDate = $derived(dateAt(report.madeAt));
  const lastDate = $derived(work.to < reportDate ? work.to : reportDate);
  const daysSoFar = $derived((Date.parse(lastDate) - Date.parse(work.from)) / DAY + 1);
  const members = $derived(membersWith(work, report.members));
  const isCheck = $derived(work.kind === 'tables-check');
  const daysDone = (member: ReportMember): number => member.work[work.id]?.doneOn.length ?? 0;

  const terms = $derived([
    ...(isCheck ? [] : [plural(work.minutes, '{count} minute a day', '{count} minutes a day')]),
    work.memberIds
      ? plural(members.length, 'for {count} person', 'for {count} people')
      : t('for everyone'),
  ]);
  const summary = $derived.by(() => {
    if (daysSoFar < 1) return t('It has not started yet');
    const figures = { done: members.filter(daysDone).length, total: members.length };
    return isCheck
      ? t('{done} of {total} have done it', figures)
      : t('{done} of {total} have done it at least once', figures);
  });

  function resultText(member: ReportMember): string {
    const [done, score] = [daysDone(member), member.work[work.id]?.score];
    if (daysSoFar < 1 && done === 0) return '';
    if (done === 0)
      return isHeardFrom(member, lastDate, reportDate) ? t('Not done') : t('Not synced yet');
    if (score !== undefined) return plural(score, '{count} right', '{count} right');
    // A member's calendar can be a day ahead of the leader's.
    const days = Math.max(done, daysSoFar);
    return plural(days, '{done} of {count} day', '{done} of {count} days', { done });
  }
</script>

<section class="panel" data-testid="work">
  <header>
    <div>
      <p class="caption">{datesText(work)}</p>
      <h2>{workTitle(work)}</h2>
      <p class="quiet">{formatList(terms, 'unit')}</p>
    </div>
    <button class="link screen-only" onclick={onremove}>{t('Remove')}</button>
  </header>
  <Disclosure {summary}>
    <ul>
      {#each members as member (member.id)}
        <li>
          <MemberLink {report} {member} view="work" />
          <span class={{ quiet: daysDone(member) === 0 }}>
            {#if daysDone(member) > 0}<Icon name="check" />{/if}
            {resultText(member)}
          </span>
        </li>
      {/each}
    </ul>
  </Disclosure>
</section>

<style>
  section {
    padding-bottom: 0.25rem;
    font-size: 0.9375rem;
  }
  header,
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    column-gap: 0.75rem;
  }
  header {
    flex-wrap: wrap;
    align-items: start;
  }
  header div {
    flex: 1 1 9rem;
  }
  h2 {
    font-size: 1.3125rem;
  }
  button {
    text-decoration: underline;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
    column-gap: 2.5rem;
  }
  li span {
    text-align: end;
  }
  li :global(svg) {
    color: var(--right);
  }
</style>
