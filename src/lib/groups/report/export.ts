import { workTitle } from '../../fact-map/work-text';
import { STAGES } from '../../games/shared/rules/path';
import { stageName } from '../../games/shared/ui/stage-names';
import { t } from '../../locales/text';
import type { Assignment } from '../../protocol/assignments';
import type { Report, ReportMember } from '../../protocol/group-report';
import type { Cell } from '../../ui/csv';
import { dateAt, datesUpTo, dayState, membersWith } from './figures';
import { factText, minutesOf } from './wording';

const DAYS = 28;

type Column = [heading: string, cell: (member: ReportMember) => Cell];

function workColumn(work: Assignment, { members }: Report): Column {
  const names = { work: workTitle(work), from: work.from, to: work.to };
  const isCheck = work.kind === 'tables-check';
  const included = membersWith(work, members);
  return [
    isCheck
      ? t('{work}, {from} to {to}: best score', names)
      : t('{work}, {from} to {to}: days done', names),
    (member) => {
      if (!included.includes(member) || member.syncedAt === null) return null;
      const result = member.work[work.id];
      return isCheck ? (result?.score ?? null) : (result?.doneOn.length ?? 0);
    },
  ];
}

/** One row for each member. What is not known, for want of a sync, is empty and not 0. */
export function reportRows(report: Report): Cell[][] {
  const reportDate = dateAt(report.madeAt);
  const dates = datesUpTo(reportDate, DAYS);
  const total = ({ days }: ReportMember, field: 'asked' | 'right'): number =>
    days.reduce((sum, day) => sum + day[field], 0);
  const synced =
    (cell: Column[1]): Column[1] =>
    (member) =>
      member.syncedAt === null ? null : cell(member);

  const columns: Column[] = [
    [t('Name'), ({ name }) => name],
    [t('Last synced'), ({ syncedAt }) => (syncedAt === null ? null : dateAt(syncedAt))],
    [t('Stage'), ({ stage }) => stage && stageName(stage)],
    [t('Answers in four weeks'), synced((member) => total(member, 'asked'))],
    [t('Right in four weeks'), synced((member) => total(member, 'right'))],
    [t('Most missed'), ({ hard }) => hard.map(({ fact }) => factText(fact)).join('; ')],
    ...report.assignments.map((work) => workColumn(work, report)),
    ...dates.map((date): Column => [
      t('Minutes on {date}', { date }),
      (member) =>
        dayState(member, date, reportDate) === 'unknown'
          ? null
          : minutesOf(member.days.find((day) => day.date === date)?.ms ?? 0),
    ]),
    ...STAGES.map(({ id, index, facts }): Column => [
      t('{stage}: known of {total}', { stage: stageName(id), total: facts.length }),
      synced(({ known }) => known[index] ?? 0),
    ]),
  ];
  return [
    columns.map(([heading]) => heading),
    ...report.members.map((member) => columns.map(([, cell]) => cell(member))),
  ];
}
