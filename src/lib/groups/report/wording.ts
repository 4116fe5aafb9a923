import { equationOf } from '../../fact-map/fact-text';
import { FACT_ID, problemOfFact } from '../../games/shared/rules/fact-id';
import { formatDay, formatTime } from '../../locales/format';
import { plural, t } from '../../locales/text';
import type { Work } from '../../protocol/assignments';
import type { ReportMember } from '../../protocol/group-report';
import { MINUTE } from '../../stats/days';
import { dateAt, type DayState } from './figures';

const DATE = { day: 'numeric', month: 'short' } as const;
const TIME = { hour: 'numeric', minute: '2-digit' } as const;

export function dateText(date: string): string {
  return formatDay(date, { weekday: 'short', ...DATE });
}

export function momentText(at: number): string {
  return formatTime(at, { ...DATE, ...TIME });
}

export function datesText({ from, to }: Work): string {
  if (from === to) return dateText(from);
  return t('{from} to {to}', { from: formatDay(from, DATE), to: formatDay(to, DATE) });
}

export function syncText({ syncedAt }: ReportMember, reportDate: string): string {
  if (syncedAt === null) return t('Never synced');
  const when = formatTime(syncedAt, dateAt(syncedAt) === reportDate ? TIME : DATE);
  return t('Synced {when}', { when });
}

export function dayStateText(state: DayState): string {
  if (state === 'unknown') return t('Not synced yet');
  return state === 'practised' ? t('Practised') : t('No practice');
}

/** Any practice at all is at least a minute. */
export function minutesOf(ms: number): number {
  return Math.max(Math.sign(ms), Math.round(ms / MINUTE));
}

export function totalsText({ ms, asked, right }: ReportMember['days'][number]): string {
  return plural(
    minutesOf(ms),
    '{count} minute, {right} of {asked} right',
    '{count} minutes, {right} of {asked} right',
    { right, asked },
  );
}

export function factText(fact: string): string {
  return FACT_ID.test(fact) ? equationOf(problemOfFact(fact)) : fact;
}
