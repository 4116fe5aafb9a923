// What follows the `#` in the addresses of the daily game and its archive.
import { t } from '../../locales/text';
import { DAILY_CODE } from '../../play/session/address';
import { dayName, FIRST_DAY, isRealDay, monthOf } from './days';

export const ARCHIVE_CODE = `${DAILY_CODE}-archive`;

export type DayFault = 'no-such-day' | 'future-day' | 'before-first-day';

export function isDailyCode(code: string): boolean {
  return code === DAILY_CODE || code.startsWith(`${DAILY_CODE}-`);
}

export function codeOfDay(day: string): string {
  return `${DAILY_CODE}-${day}`;
}

export function codeOfMonth(month: string): string {
  return `${ARCHIVE_CODE}-${month}`;
}

function faultOf(day: string, today: string): DayFault | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(day) || !isRealDay(day)) return 'no-such-day';
  if (day > today) return 'future-day';
  if (day < FIRST_DAY && day !== today) return 'before-first-day';
}

/** One day's game, or one month of the archive. `code` must pass `isDailyCode`. */
export function readDailyCode(
  code: string,
  today: string,
): { day: string } | { month: string } | DayFault {
  if (code === DAILY_CODE) return { day: today };
  if (code === ARCHIVE_CODE) return { month: monthOf(today) };
  if (code.startsWith(codeOfMonth(''))) {
    const month = code.slice(codeOfMonth('').length);
    return faultOf(`${month}-01`, today) ?? { month };
  }
  const day = code.slice(codeOfDay('').length);
  return faultOf(day, today) ?? { day };
}

export function dayFaultMessages(): Record<DayFault, string> {
  return {
    'no-such-day': t('The date in this link is not a real one. It may have been cut short.'),
    'future-day': t('That day has not begun where you are. Open this link again when it has.'),
    'before-first-day': t('There is no game for that day. The first one is from {day}.', {
      day: dayName(FIRST_DAY),
    }),
  };
}
