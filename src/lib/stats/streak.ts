import type { Day } from './days';

/** A streak survives one rest day in this many days. */
const REST_EVERY = 7;

/** The runs of days among `days`. A rest day keeps a run going, and adds nothing to it. */
export function streaksOf(
  days: { has(day: Day): boolean; keys(): Iterable<Day> },
  today: Day,
): { current: number; longest: number } {
  function lengthUpTo(last: Day): number {
    let [length, restedOn] = [0, Infinity];
    for (let day = last; ; day--) {
      if (days.has(day)) length += 1;
      else if (restedOn - day >= REST_EVERY) restedOn = day;
      else return length;
    }
  }
  const lastDays = [...days.keys()].filter((day) => !days.has(day + 1));
  // After a flight west, the last game can be dated tomorrow. Today is no rest day until it is over.
  const liveEnd = [today + 1, today].find((day) => days.has(day)) ?? today - 1;
  return { current: lengthUpTo(liveEnd), longest: Math.max(0, ...lastDays.map(lengthUpTo)) };
}
