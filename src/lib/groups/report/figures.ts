// What the screen and the CSV read out of a report.
import { utcOffsetAt } from '../../engine/new-log';
import { range } from '../../engine/random';
import { localDay } from '../../engine/record';
import { stageById, STAGES, type Stage } from '../../games/shared/rules/path';
import type { Assignment } from '../../protocol/assignments';
import type { Report, ReportMember } from '../../protocol/group-report';
import { DAY } from '../../stats/days';
import { isSetOn } from '../../stats/groups/work';

const STAGES_AT_A_GLANCE = 3;

/** On a day that is `unknown`, games may still be waiting on a device. */
export type DayState = 'practised' | 'none' | 'unknown';

/** The date of a moment, on this device's calendar. */
export function dateAt(at: number): string {
  return localDay({ startedAt: at, utcOffset: utcOffsetAt(new Date(at)) });
}

export function addDays(date: string, days: number): string {
  return localDay({ startedAt: Date.parse(date) + days * DAY, utcOffset: 0 });
}

export function datesUpTo(last: string, count: number): string[] {
  return range(1, count).map((day) => addDays(last, day - count));
}

/** A day is known to be empty only after a later sync. The report's own day can have none later. */
export function isHeardFrom({ syncedAt }: ReportMember, date: string, reportDate: string): boolean {
  return syncedAt !== null && (dateAt(syncedAt) > date || dateAt(syncedAt) >= reportDate);
}

export function dayState(member: ReportMember, date: string, reportDate: string): DayState {
  if (member.days.some((day) => day.date === date)) return 'practised';
  return isHeardFrom(member, date, reportDate) ? 'none' : 'unknown';
}

export function membersWith({ memberIds }: Assignment, members: ReportMember[]): ReportMember[] {
  return members.filter(({ id }) => memberIds?.includes(id) ?? true);
}

/** The work of the report's day. That of the whole group comes before that of a few. */
export function currentWork({ assignments, madeAt }: Report): Assignment | undefined {
  const current = assignments.filter((work) => isSetOn(work, dateAt(madeAt)));
  return current.find(({ memberIds }) => !memberIds) ?? current.at(0);
}

/** The stages that are set, or else those that most members have reached. */
export function currentStages(report: Report): Stage[] {
  const set = currentWork(report)?.stages.flatMap((id) => stageById(id) ?? []) ?? [];
  if (set.length > 0) return inOrder(set);
  const count = ({ id }: Stage): number =>
    report.members.filter(({ stage }) => stage === id).length;
  return inOrder(STAGES.toSorted((a, b) => count(b) - count(a)).slice(0, STAGES_AT_A_GLANCE));
}

/** Tables go by their number, as a teacher looks for them, and not as the path teaches them. */
export function inOrder(stages: Stage[]): Stage[] {
  return stages.toSorted((a, b) =>
    a.part === b.part && a.table && b.table ? a.table - b.table : a.index - b.index,
  );
}
