import { localDay, type GameLog, type Ms } from '../engine/record';
import { isolated, locale, notated, notation, t } from './text';

const DAY = 86_400_000;

const formats = new Map<string, unknown>();

/** Building a format takes far longer than using it, and lists format every row. */
function cached<Options, Format>(
  Kind: new (locale: string, options: Options) => Format,
  options: Options,
): Format {
  const key = Kind.name + locale() + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Kind(locale(), options));
  return formats.get(key) as Format;
}

function formatWith(value: number, options: Intl.NumberFormatOptions): string {
  return cached(Intl.NumberFormat, options).format(value);
}

/** With exactly `digits` decimals. */
export function formatDecimal(value: number, digits = 1): string {
  return formatWith(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** `share` runs from 0 to 1. */
export function formatPercent(share: number): string {
  return formatWith(share, { style: 'percent' });
}

/** "A, B and C", or with `unit` "A, B, C". */
export function formatList(items: string[], type: 'conjunction' | 'unit' = 'conjunction'): string {
  const parts = items.map(isolated);
  // The browser's own lists of units say "and" in some languages, and have no commas in others.
  if (type === 'unit') return parts.join(notation()?.comma ?? ', ');
  return cached<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat, {}).format(parts);
}

/** "Game 7 of 20 · 9 min". */
export function formatDetails(details: string[]): string {
  return details.map(isolated).join(notated(' · '));
}

/** A moment, by this device's clock. */
export function formatTime(at: number | Date, options: Intl.DateTimeFormatOptions): string {
  return cached(Intl.DateTimeFormat, options).format(at);
}

/** A calendar date, as YYYY-MM-DD or its midnight in UTC, which no time zone may shift. */
export function formatDay(day: string | number, options: Intl.DateTimeFormatOptions): string {
  return formatTime(new Date(day), { ...options, timeZone: 'UTC' });
}

export function minutesAndSeconds(time: Ms): string {
  const seconds = Math.floor(Math.max(0, time) / 1000);
  const minutes = formatWith(Math.floor(seconds / 60), { useGrouping: false });
  return `${minutes}:${formatWith(seconds % 60, { minimumIntegerDigits: 2 })}`;
}

export function tenthsOfSeconds(time: Ms): string {
  return t('{seconds} s', { seconds: formatDecimal(time / 1000) });
}

export function today(): string {
  const now = new Date();
  return localDay({ startedAt: now.getTime(), utcOffset: -now.getTimezoneOffset() });
}

/** "Today", "Tue" or "12 Dec", by the calendar of the place where the game was played. */
export function dayOf(game: Pick<GameLog, 'startedAt' | 'utcOffset'>): string {
  const day = localDay(game);
  const age = (Date.parse(today()) - Date.parse(day)) / DAY;
  if (age === 0) return t('Today');
  if (age > 0 && age < 7) return formatDay(day, { weekday: 'short' });
  const year = Math.abs(age) > 300 ? 'numeric' : undefined;
  return formatDay(day, { day: 'numeric', month: 'short', year });
}
