// Every day here is a date on the player's own calendar, as YYYY-MM-DD, and every month is YYYY-MM.
import { dayOfSeed } from '../../engine/late';
import { range } from '../../engine/random';
import type { Deal } from '../../engine/record';
import { sameJson } from '../../engine/same-json';
import { dailyDeal } from '../../games/daily';
import { formatDay } from '../../locales/format';
import { t } from '../../locales/text';
import { DAY, MINUTE, monthStart } from '../../stats/days';

/** The day of game number 1. People compare numbers in chats, so it never changes. */
export const FIRST_DAY = '2026-01-01';

export function isRealDay(day: string): boolean {
  const time = Date.parse(day);
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === day;
}

/** A device whose clock is years behind still has a game, but no number for it. */
export function dailyTitle(day: string | undefined): string {
  if (!day || day < FIRST_DAY) return t('Daily game');
  return t('Daily #{number}', { number: 1 + (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY });
}

export function dayName(day: string): string {
  return formatDay(day, { day: 'numeric', month: 'long', year: 'numeric' });
}

/** The day whose daily game this is, however the player came to it. */
export function dayOfDeal({ game, version, settings, seed }: Deal): string | undefined {
  const day = dayOfSeed(seed);
  if (!day || !isRealDay(day)) return;
  const daily = dailyDeal(day);
  const isSame = game === daily.game && version === daily.version;
  return isSame && sameJson(settings, daily.settings) ? day : undefined;
}

export function monthOf(day: string): string {
  return day.slice(0, 7);
}

export function shiftMonth(month: string, later: number): string {
  return monthOf(new Date(monthStart(Date.parse(month) / DAY, later) * DAY).toISOString());
}

/** The days of a month that have had a game, the newest first. */
export function daysIn(month: string, today: string): string[] {
  return range(1, 31)
    .map((date) => `${month}-${String(date).padStart(2, '0')}`)
    .filter((day) => isRealDay(day) && day <= today)
    .reverse();
}

/** To the nearest hour, and in the last hour to the minute. */
export function timeUntilNext(now: Date): string {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / MINUTE);
  return minutes < 60
    ? t('Next in {minutes} min', { minutes })
    : t('Next in {hours} h', { hours: Math.round(minutes / 60) });
}
