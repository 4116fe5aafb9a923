// English stands in the source, as gettext's message ids, so an English page loads no catalogue.

/** How a language writes numbers, sums and lists, where English differs. `notation.ts` makes it. */
export interface Notation {
  /** The tag for `Intl`, which names the digits. */
  locale: string;
  /** What stands between the items of a list without "and". */
  comma?: string;
  /** The form of a weekday's name that fits above a calendar's column. */
  weekday?: 'narrow';
  sum(text: string): string;
  /** For a message before its values go in, so that names, codes and links stay as they are. */
  message(text: string): string;
  /** For a message with its values in. */
  line(text: string): string;
}

/** One language's PO file, as the build compiles it. */
export interface Catalogue {
  language: string;
  /** By message id. A plural message has one string for each form. */
  messages: Partial<Record<string, string[]>>;
  /** Where `messages` goes by something shorter than the id. */
  keyOf?: (id: string) => string;
  pluralForm(count: number): number;
  notation?: Notation;
}

export type Values = Record<string, string | number>;

const ENGLISH: Catalogue = {
  language: 'en-GB',
  messages: {},
  pluralForm: (count) => Number(count !== 1),
};
const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;
const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff]/;
/** How gettext joins a context to a message id. */
const CONTEXT_END = '\u0004';

let slot: { catalogue?: Catalogue } = {};
let numbers: Intl.NumberFormat | undefined;

/** The app gives a reactive slot, so that all text follows a change. The server has no Svelte. */
export function keepCatalogueIn(reactive: typeof slot): void {
  slot = reactive;
}

export function useCatalogue(chosen?: Catalogue): void {
  slot.catalogue = chosen;
  numbers = undefined;
}

function catalogue(): Catalogue {
  return slot.catalogue ?? ENGLISH;
}

function formsOf(id: string): string[] | undefined {
  const { messages, keyOf } = catalogue();
  return messages[keyOf?.(id) ?? id];
}

export function language(): string {
  return catalogue().language;
}

/** Undefined in English. */
export function notation(): Notation | undefined {
  return catalogue().notation;
}

/** The tag for formats of numbers and dates. */
export function locale(): string {
  return notation()?.locale ?? language();
}

export function direction(tag = language()): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(tag) ? 'rtl' : 'ltr';
}

export function formatNumber(value: number): string {
  // A page's first format takes a slow phone up to 100 ms to build.
  if (!slot.catalogue && Number.isSafeInteger(value)) return String(value);
  const tag = locale();
  // Building a format is slow, and scores are drawn on every input.
  numbers ??= new Intl.NumberFormat(tag, { useGrouping: false });
  const text = numbers.format(value);
  return value < 0 ? (notation()?.line(text) ?? text) : text;
}

/** A sum, or a part of one, in the school's signs and the player's digits. */
export function notated(sum: string): string {
  return notation()?.sum(sum) ?? sum;
}

/** Keeps a name or a sum from reordering a line that runs the other way. */
export function isolated(text: string): string {
  return direction() === 'rtl' || RIGHT_TO_LEFT_LETTER.test(text) ? `\u2068${text}\u2069` : text;
}

function shown(value: string | number): string {
  return typeof value === 'number' ? formatNumber(value) : isolated(value);
}

/** A placeholder with no value stays, for `Sentence.svelte` to fill. */
function filled(text: string, values: Values = {}): string {
  const line = (notation()?.message(text) ?? text).replace(/\{(\w+)\}/g, (whole, name: string) =>
    name in values ? shown(values[name]) : whole,
  );
  return notation()?.line(line) ?? line;
}

/** `t('{name} is playing.', { name })`. The message must be a literal, so that it can be extracted. */
export function t(message: string, values?: Values): string {
  return filled(formsOf(message)?.[0] ?? message, values);
}

/** For one English word with two meanings: `inContext('tab', 'Play')`. */
export function inContext(context: string, message: string, values?: Values): string {
  return filled(formsOf(context + CONTEXT_END + message)?.[0] ?? message, values);
}

/** `plural(score, '{count} point', '{count} points')`. */
export function plural(count: number, one: string, many: string, values?: Values): string {
  const size = Math.abs(count);
  const translation = formsOf(one)?.[catalogue().pluralForm(size)];
  return filled(translation ?? [one, many][ENGLISH.pluralForm(size)], { count, ...values });
}
