// A group's own leaderboards. Each lists only its best few, so that nobody is shown as last.
import type { AnswerOf } from '../../lib/protocol/endpoint';
import type { readGroupBoards } from '../../lib/protocol/group-report';
import { DAY, dayNumber, type Day } from '../../lib/stats/days';
import type { Figures } from '../../lib/stats/groups/figures';
import type { Member } from './members';

const ROWS = 5;
const WEEK_DAYS = 7;

/** Whether a day is among the last seven on this member's calendar. */
function isThisWeek(day: Day, { utcOffset }: Figures): boolean {
  const daysAgo = dayNumber({ startedAt: Date.now(), utcOffset }) - day;
  return daysAgo >= 0 && daysAgo < WEEK_DAYS;
}

const MEASURES: Record<string, (figures: Figures) => number> = {
  'most-improved': (figures) =>
    figures.gains.reduce((sum, [day, facts]) => sum + (isThisWeek(day, figures) ? facts : 0), 0),
  'facts-known': ({ factsKnown }) => factsKnown,
  'days-practised': (figures) =>
    figures.days.filter(({ date }) => isThisWeek(Date.parse(date) / DAY, figures)).length,
};

export function boardsOf(members: Member[]): AnswerOf<typeof readGroupBoards>['boards'] {
  return Object.entries(MEASURES).map(([id, measure]) => ({
    id,
    rows: members
      .map(({ id, name, avatar, figures }) => ({ id, name, avatar, value: measure(figures) }))
      .filter(({ value }) => value > 0)
      .sort((a, b) => b.value - a.value)
      .slice(0, ROWS),
  }));
}
