// A first name and an initial are all that leaves the leader's device of a class list.
import * as v from 'valibot';
import { nameKey, newNameSchema } from '../../protocol/names';
import { couldBeName, type ClassList, type NameColumns } from './class-list';

export interface ShortName {
  name: string;
  /** As the list has it, for a name that another in the list shares. */
  listedAs?: string;
}

export interface ShortNames {
  names: ShortName[];
  /** The lines that gave no name. */
  leftOut: string[];
}

const SUFFIX = /,? (?:Jr|Sr|II|III|IV)\.?(?=,|$)/;
const FULL_STOP = /(?<=\p{L}{3})\.$/u;
/** It comes last in a Russian register, after the surname and the first name. */
const PATRONYMIC = /(?:[ое]вич|[ое]вна|ична)$/i;
const EAST_ASIAN = /^[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]+$/u;
/** What a teacher notes beside a name, and is no surname: "(new)", "- absent", "4B" or a picture. */
const NOTE = /\(.*?\)|\[.*?\]| [-–—] \p{Ll}.*| \d+\p{L}$|\p{Extended_Pictographic}\S*/gu;
/** "عبد الله" and "نور الدين" are one name each. */
const WORD = /(?:(?:عبد|[أا]بو|أم) )?[^ ]+(?: (?:الدين|الله)(?= |$))?/g;
const ARABIC_ARTICLE = /^ال(?=\p{L}{2})/u;
/** A Devanagari letter takes along those that are joined to it: the त्रि of त्रिपाठी. */
const LETTER = /(?:\p{L}\p{M}*\u094d)*\p{L}\p{M}*/u;
const TOTAL = /^(?:total|count|sum)\b/i;

const isCapitals = (word: string): boolean => /^\p{Lu}[\p{Lu}\p{M}'’-]{2,}$/u.test(word);

const wordsOf = (name: string): string[] => name.match(WORD) ?? [''];

function split(whole: string): [first: string, last: string] {
  const [beforeComma, afterComma] = whole.split(/ ?, ?/);
  if (afterComma) return [wordsOf(afterComma)[0], beforeComma];
  const words = wordsOf(beforeComma);
  const isEastAsian = EAST_ASIAN.test(words[0]) && EAST_ASIAN.test(words[1] ?? '');
  const isSurnameFirst = isEastAsian || PATRONYMIC.test(words[2] ?? '');
  if (isSurnameFirst) return [words[1], words[0]];
  // Registers often write "SMITH John".
  const firstInLower = words.findIndex((word) => !isCapitals(word));
  if (firstInLower > 0 && /\p{Ll}/u.test(words[firstInLower]))
    return [words[firstInLower], words[0]];
  return [words[0], words.length > 1 ? words[words.length - 1] : ''];
}

/** The M of "McKay", and the B of "van der Berg". */
function initialOf(last: string): string {
  const letter = /\p{Lu}\p{M}*/u.exec(last) ?? LETTER.exec(last.replace(ARABIC_ARTICLE, ''));
  return letter ? ` ${letter[0].toUpperCase()}.` : '';
}

function withInitial(given: string, last: string): string {
  if (!EAST_ASIAN.test(given) || !EAST_ASIAN.test(last)) return given + initialOf(last);
  // These scripts have no initials. A surname of one character tells no more than one would.
  return [...last].length === 1 ? last + given : given;
}

function inOrdinaryCase(first: string): string {
  if (!first.split(' ').every(isCapitals)) return first;
  return first.replace(/(?<=[\p{L}\p{M}])\p{L}+/gu, (letters) => letters.toLowerCase());
}

function withoutNotes(cell: string): string {
  return cell.normalize('NFKC').replace(NOTE, ' ').replace(/\s+/g, ' ').trim();
}

function shorten(firstCell: string, lastCell: string | null): string | undefined {
  const typed = withoutNotes(firstCell).replace(SUFFIX, '');
  if (!couldBeName(typed) || TOTAL.test(typed)) return undefined;
  // A leader may tell two children apart as "Sam 2", or as "Sam Br."
  const [, whole, number = ''] = /^(.*?)( \d+)?$/.exec(typed) ?? [];
  const isShort = lastCell === null && /^[^ ,]+ \p{L}{1,3}\.$/u.test(whole);
  const [first, last] = lastCell === null ? split(whole) : [whole, withoutNotes(lastCell)];
  const given = inOrdinaryCase(first.replace(FULL_STOP, ''));
  const [firstWord] = wordsOf(given);
  const tries = [withInitial(given, last), withInitial(firstWord, last), firstWord];
  return [...(isShort ? [whole] : []), ...tries]
    .map((name) => name + number)
    .find((name) => v.is(newNameSchema, name));
}

/** Such a name has no initial, and without a space nothing tells where its surname ends. */
export function mayBeWhole(name: string): boolean {
  return EAST_ASIAN.test(name.replace(/ \d+$/, ''));
}

/** Namesakes are numbered in the list's order, so the same list always gives the same names. */
export function shortNames({ rows, titles }: ClassList, { first, last }: NameColumns): ShortNames {
  const leftOut = [...titles];
  const found: Required<ShortName>[] = [];
  for (const row of rows) {
    const [firstCell, lastCell] = [row[first] ?? '', last === null ? null : (row[last] ?? '')];
    const name = shorten(firstCell, lastCell);
    if (name) found.push({ name, listedAs: [firstCell, lastCell].join(' ').trim() });
    else leftOut.push(row.filter(Boolean).join(' '));
  }

  const counts = new Map<string, number>();
  for (const { name } of found) counts.set(nameKey(name), (counts.get(nameKey(name)) ?? 0) + 1);
  const taken = new Set(counts.keys());
  const given = new Map<string, number>();
  const names = found.map(({ name, listedAs }) => {
    const key = nameKey(name);
    if (counts.get(key) === 1) return { name };
    let number = (given.get(key) ?? 0) + 1;
    while (number > 1 && taken.has(nameKey(numbered(name, number)))) number++;
    given.set(key, number);
    const own = number === 1 ? name : numbered(name, number);
    taken.add(nameKey(own));
    return { name: own, listedAs };
  });
  return { names, leftOut };
}

function numbered(name: string, number: number): string {
  const fits = v.is(newNameSchema, `${name} ${number}`);
  return fits ? `${name} ${number}` : numbered([...name].slice(0, -1).join('').trim(), number);
}
