// How each language's schools write numbers, sums and lists. An English page never loads this.
import type { Notation } from './text';

interface Habit extends Pick<Notation, 'comma' | 'weekday'> {
  /** Those that differ from the signs in a record. */
  signs?: Partial<Record<string, string>>;
  /** The numbering system, as Unicode names it, that a player may choose in place of 0–9. */
  ownDigits?: string;
  isRightToLeft?: boolean;
}

const HABITS: Partial<Record<string, Habit>> = {
  de: { signs: { '×': '·', '÷': ':' } },
  ru: { signs: { '÷': ':' } },
  // Arabic has no short names for the days, and the whole ones do not fit.
  ar: { ownDigits: 'arab', isRightToLeft: true, comma: '، ', weekday: 'narrow' },
  hi: { ownDigits: 'deva' },
  ja: { comma: '、' },
  'zh-Hans': { comma: '、' },
};

const NUMBER = String.raw`\p{Nd}+(?:[.,٫٬]\p{Nd}+)*`;
/** A placeholder, a key cap, a name like UTF-8 or A4, and a time as it stands in a file. */
const AS_WRITTEN = String.raw`\{\w+\}|<kbd>.*?</kbd>|[A-Z]+-?\d+|\d{4}-\d\d-\d\d [\d:]+`;
const NUMBER_IN_WORDS = new RegExp(`${AS_WRITTEN}|(${NUMBER})`, 'gu');

const TERM = String.raw`(?:\(−${NUMBER}\)|−?${NUMBER}|[?▢])`;
/** A link can hold + and =, but no space. */
const SIGN = '(?: [-+−×÷=≠] |[−×÷])';
/** "7 × 8 = 56", a lone step such as "+ 4", or a negative number as `Intl` marks it in Arabic. */
const SUM = new RegExp(
  String.raw`${TERM}(?:${SIGN}${TERM})+|(?<![\w\p{Nd}])(?:[+−×÷] ?|\u061c-)${NUMBER}`,
  'gu',
);
const RIGHT_TO_LEFT_LETTER = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** Isolating is not enough: Arabic digits turn the signs between them round, so it also overrides. */
function leftToRight(sum: string): string {
  return `\u2066\u202d${sum}\u202c\u2069`;
}

/** A value made of values, such as a date and a time, has no letter to take a direction from. */
function valuesRightToLeft(line: string): string {
  return line.replace(/\u2068(?=\u2068)/g, '\u2067');
}

/** Rewrites the digits and separators of a number that is written the English way. */
function rewriterFor(locale: string): (number: string) => string {
  const format = new Intl.NumberFormat(locale);
  const parts = format.formatToParts(10_000.5);
  const separator = (type: string): string | undefined =>
    parts.find((part) => part.type === type)?.value;
  const signs: Partial<Record<string, string>> = {
    ...Object.fromEntries([...'0123456789'].map((digit) => [digit, format.format(Number(digit))])),
    '.': separator('decimal'),
    ',': separator('group'),
  };
  return (number) => number.replace(/./g, (sign) => signs[sign] ?? sign);
}

/** The digits from 0 to 9 that `language` has of its own, if it has any. */
export function ownDigitsOf(language: string): string | undefined {
  return HABITS[language]?.ownDigits && notationOf(language, true).sum('0123456789');
}

export function notationOf(language: string, wantsOwnDigits = false): Notation {
  const { signs = {}, ownDigits, isRightToLeft, comma, weekday } = HABITS[language] ?? {};
  const digits = (wantsOwnDigits && ownDigits) || 'latn';
  // Browsers differ in which digits plain `ar` has.
  const locale = `${language}-u-nu-${digits}`;
  const rewrite = rewriterFor(locale);
  const message = (text: string): string => {
    if (digits === 'latn') return text;
    // The Arabic zero is a dot, so a dot cannot stand between two details.
    const parted = digits === 'arab' ? text.replaceAll(' · ', '، ') : text;
    return parted.replace(NUMBER_IN_WORDS, (whole, number?: string) =>
      number ? rewrite(number) : whole,
    );
  };
  return {
    locale,
    comma,
    weekday,
    message,
    sum: (text) => message(text.replace(/[×÷]/g, (sign) => signs[sign] ?? sign)),
    line(text) {
      if (!RIGHT_TO_LEFT_LETTER.test(text)) return text;
      const line = text.replace(SUM, leftToRight);
      return isRightToLeft ? valuesRightToLeft(line) : line;
    },
  };
}
