import { plainDigits } from '../../../engine/digits';
import { AFTERNOON, JOINING_WORDS, MONTHS, MORNING, WEEKDAYS } from './date-words';

export const DATE_ORDERS = ['day-first', 'month-first', 'year-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface Time {
  /** What the player's clock said, as if it were UTC. */
  wallClock: number;
  /** In minutes, where the text names its zone. */
  utcOffset?: number;
}

const LONGEST_TEXT = 80;
const LARGEST_OFFSET = 14 * 60;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const HALF = `${MORNING}|${AFTERNOON}`;
const IS_AFTERNOON = new RegExp(`^(?:${AFTERNOON})$`, 'u');
const TIME = new RegExp(
  [
    String.raw`(?:[\s,t_]|(?<=日))(?:(?<before>${HALF}) ?)?`,
    String.raw`(?<hours>\d\d?)(?:[:.]| ?h ?)(?<minutes>\d\d)`,
    String.raw`(?:(?:[:.]| min )(?<seconds>\d\d(?:[.,]\d+)?)(?: s)?)?`,
    String.raw`(?: ?(?<after>${HALF})| uhr)?`,
    String.raw` ?(?<utc>z|utc|gmt)?(?:(?<sign>[+-])(?<zoneHours>\d\d?)(?::?(?<zoneMinutes>[0-5]\d))?)?$`,
  ].join(''),
  'u',
);

function calendarDay(year: string, month: number, day: string): number | null {
  const isShort = year.length === 2;
  const fullYear = Number(year) + (isShort ? 2000 : 0);
  // Two digits that would be a year to come are a day, or the year of another calendar.
  const isPlausible = fullYear >= 2000 && fullYear <= (isShort ? new Date().getFullYear() : 2099);
  const date = new Date(Date.UTC(fullYear, month - 1, Number(day)));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === Number(day);
  return exists && isPlausible ? date.getTime() : null;
}

function dayInNumbers(text: string, [a, b, c]: string[], order: DateOrder): number | null {
  const hasOneOrder = c.length === 4 || a.length === 4 || text.includes('年');
  const isYearFirst = hasOneOrder ? c.length < 4 : order === 'year-first';
  if (isYearFirst) return calendarDay(a, Number(b), c);
  // Where dates are written with full stops, the day comes before the month.
  if (text.includes('.') || order === 'day-first') return calendarDay(c, Number(b), a);
  return order === 'month-first' ? calendarDay(c, Number(a), b) : null;
}

/** Every word must be a month, the right weekday or a joining word: an unknown one may change the meaning. */
function readDay(text: string, order: DateOrder): number | null {
  const numbers = text.match(/\d+/g) ?? [];
  const words = (text.match(/[^\d\s,./-]+/g) ?? []).filter((word) => !JOINING_WORDS.has(word));
  const monthAt = numbers.length === 2 ? words.findLastIndex((word) => MONTHS.has(word)) : -1;
  if (monthAt < 0 && numbers.length !== 3) return null;

  const [a = '', b] = numbers;
  const month = (MONTHS.get(words[monthAt]) ?? 0) + 1;
  const [year, date] = a.length === 4 ? [a, b] : [b, a];
  const day = monthAt < 0 ? dayInNumbers(text, numbers, order) : calendarDay(year, month, date);
  const weekday = day && new Date(day).getUTCDay();
  return words.every((word, index) => index === monthAt || WEEKDAYS.get(word) === weekday)
    ? day
    : null;
}

type Parts = Partial<Record<string, string>>;

function sinceMidnight({ before, after, hours, minutes, seconds = '0' }: Parts): number | null {
  const half = before ?? after;
  const [h, m, s] = [Number(hours), Number(minutes), Number(seconds.replace(',', '.'))];
  if ((before && after) || h > (half ? 12 : 23) || m > 59 || s >= 60) return null;
  const hour = half ? (h % 12) + (IS_AFTERNOON.test(half) ? 12 : 0) : h;
  return (hour * 60 + m) * 60_000 + Math.min(59_999, Math.round(s * 1000));
}

function offsetIn({ utc, sign, zoneHours, zoneMinutes = '0' }: Parts): number | undefined {
  if (!sign) return utc ? 0 : undefined;
  const minutes = Number(zoneHours) * 60 + Number(zoneMinutes);
  return sign === '-' ? 0 - minutes : minutes;
}

/** Null unless every part of `cell` is understood. */
export function readTime(cell: string, order: DateOrder): Time | null {
  if (cell.length > LONGEST_TEXT) return null;
  const text = cell
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/(?![0-9])\p{Nd}/gu, plainDigits)
    .replace(/\s+/g, ' ');
  if (/^[3-6]\d{4}[.,]\d+$/.test(text)) {
    const seconds = Math.round(Number(text.replace(',', '.')) * 86_400);
    return { wallClock: SPREADSHEET_EPOCH + seconds * 1000 };
  }
  const match = TIME.exec(text);
  if (!match?.groups) return null;
  const day = readDay(text.slice(0, match.index), order);
  const [time, utcOffset] = [sinceMidnight(match.groups), offsetIn(match.groups)];
  if (day === null || time === null || Math.abs(utcOffset ?? 0) > LARGEST_OFFSET) return null;
  return { wallClock: day + time, utcOffset };
}

/** The order that these dates show, or else one of them that reads in several, with those orders. */
export function orderOf(
  dates: string[],
): { order: DateOrder } | { unclear: string; orders: DateOrder[] } {
  const readings = dates
    .map((text) => ({
      text,
      times: new Map(DATE_ORDERS.map((order) => [order, readTime(text, order)?.wallClock])),
    }))
    .filter(({ times }) => [...times.values()].some(Boolean));
  const fitAll = DATE_ORDERS.filter((order) => readings.every(({ times }) => times.get(order)));
  const fitSome = DATE_ORDERS.filter((order) =>
    readings.some(({ times }) => times.get(order) && new Set(times.values()).size > 1),
  );
  const orders = fitAll.length > 0 ? fitAll : fitSome;
  const unclear = readings.find(
    ({ times }) => new Set(orders.map((order) => times.get(order))).size > 1,
  );
  if (!unclear) return { order: orders[0] };
  return { unclear: unclear.text, orders };
}
