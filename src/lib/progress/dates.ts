import type { GameLog } from '../engine/record';
import { formatDay } from '../locales/format';
import { t } from '../locales/text';
import { DAY, dayNumber, MINUTE, type Day } from '../stats/days';

type Start = Pick<GameLog, 'startedAt' | 'utcOffset'>;

/** "March 2024". */
export function monthName(day: Day): string {
  return formatDay(day * DAY, { month: 'long', year: 'numeric' });
}

/** "9 Mar 2024". */
export function dateName(day: Day): string {
  return formatDay(day * DAY, { day: 'numeric', month: 'short', year: 'numeric' });
}

/** "18:02", by the clock at the place where a game was played. */
export function timeName({ startedAt, utcOffset }: Start): string {
  return formatDay(startedAt + utcOffset * MINUTE, { timeStyle: 'short' });
}

/** "9 Mar 2024, 18:02". */
export function whenPlayed(game: Start): string {
  return t('{date}, {time}', { date: dateName(dayNumber(game)), time: timeName(game) });
}
