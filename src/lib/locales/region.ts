// Habits that go by the country, which a language alone does not tell.
import { language } from './text';

const MONDAY = 1;

interface WeekInfo {
  firstDay: number;
}

/** The app's language as the browser has it, like es-MX, or else as most of its speakers do. */
export function regionalLanguage(
  wanted: readonly string[] = globalThis.navigator?.languages ?? [],
): string {
  const usual = new Intl.Locale(language()).maximize();
  const own = wanted.find((tag) => new RegExp(`^${usual.language}-[A-Z]{2}$`).test(tag));
  return own ?? `${usual.language}-${usual.region}`;
}

/** From 1 for Monday to 7 for Sunday. A browser that cannot tell gets Monday. */
export function firstWeekday(tag = regionalLanguage()): number {
  const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(
    tag,
  );
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
}
