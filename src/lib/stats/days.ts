import type { GameLog } from '../engine/record';

/** A calendar date, as days since 1970. */
export type Day = number;

export const DAY = 86_400_000;
export const MINUTE = 60_000;

/** The date at the place where a game was played. */
export function dayNumber({ startedAt, utcOffset }: Pick<GameLog, 'startedAt' | 'utcOffset'>): Day {
  return Math.floor((startedAt + utcOffset * MINUTE) / DAY);
}

/** The date of a moment, in the time zone that the `Date` reports. */
export function dayAt(now: Date): Day {
  return dayNumber({ startedAt: now.getTime(), utcOffset: -now.getTimezoneOffset() });
}

/** The first day of the month that is `later` months after this day's. */
export function monthStart(day: Day, later = 0): Day {
  const date = new Date(day * DAY);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later) / DAY;
}

/** The day on which this one's week starts. `firstWeekday` is 1 for Monday, and 7 for Sunday. */
export function weekStart(day: Day, firstWeekday: number): Day {
  return day - ((new Date(day * DAY).getUTCDay() + 7 - firstWeekday) % 7);
}
