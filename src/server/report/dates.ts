import { localDay } from '../../lib/engine/record';
import { DAY } from '../../lib/stats/days';

/** How far back a report shows days of practice, and work that has ended. */
export const REPORT_DAYS = 28;

/** The date some days before today, as YYYY-MM-DD. */
export function dateBefore(days: number, utcOffset = 0): string {
  return localDay({ startedAt: Date.now() - days * DAY, utcOffset });
}
