import * as v from 'valibot';

const MAX_NAME_LETTERS = 20;
const MAX_NAME_LENGTH = 4 * MAX_NAME_LETTERS;
const TOO_LONG = `name-too-long?count=${MAX_NAME_LETTERS}`;

/** Persian and Indic scripts need joiners, and Japanese and Mongolian names pick a letter's form. */
const JOINERS = /\u200c|\u200d|(?<=[\p{sc=Han}\p{sc=Mongolian}])(?:\p{VS}|\u180e)/gu;
/** Keyboards differ in which of each kind they type. The last two apostrophes count as letters. */
const APOSTROPHES = /['‘’\u05f3\u055a\u02bb\u02bc]/g;
const MIDDLE_DOTS = /[\u00b7\u2027\u30fb]/g;
const HYPHENS = /[\u2010\u05be\u30a0]|(?<=\p{scx=Katakana})=/gu;
/** After the apostrophe come the marks of Hebrew, Tibetan, Ethiopic and Chinese names. */
const ALLOWED = /^[\p{L}\p{M}\p{Nd} _.·’\u05f4\u0f0b\u1361\u3007-]*$/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** Alphabets with letters that pass for each other's. */
const ALPHABETS = 'Latin Cyrillic Greek Armenian Cherokee Coptic Lisu Tifinagh Cans'.split(' ');
/** An initial or a syllable of Cyrillic or Greek letters that look Latin. Longer ones are names. */
const LOOKS_LATIN = /^[АВЕЅІЈКМНОРСТУХаеѕіјорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧνο]{1,3}$/;
/** A Burmese syllable takes five marks, and a Vietnamese letter two accents. */
const PILE_OF_MARKS = /(?:^| )\p{M}|\p{M}{7}|(\p{M})\1\1|(?:\p{sc=Inherited}\p{M}*){4}/u;

/** A name as it is shown. */
function tidyName(typed: string): string {
  return typed.normalize('NFKC').replace(/\s+/g, ' ').trim();
}

function foldMarks(name: string): string {
  return name.replace(APOSTROPHES, '’').replace(MIDDLE_DOTS, '·').replace(HYPHENS, '-');
}

/** Equal for names that differ only in case, spacing or Unicode spelling. */
export function spellingKey(typed: string): string {
  return tidyName(typed.replace(JOINERS, '')).toLowerCase().toUpperCase().toLowerCase().normalize();
}

/** Equal also for İpek and ipek, and for O'Brien and O’Brien. */
export function nameKey(typed: string): string {
  return foldMarks(spellingKey(typed)).replaceAll('i\u0307', 'i');
}

function isShortEnough(name: string): boolean {
  const letters = [...name.replace(JOINERS, '').replace(/\p{M}/gu, '')];
  return letters.length <= MAX_NAME_LETTERS && name.length <= MAX_NAME_LENGTH;
}

function hasOnlyAllowedSigns(name: string): boolean {
  const visible = foldMarks(name.replace(JOINERS, ''));
  return ALLOWED.test(visible) && !INVISIBLE.test(visible);
}

function mixesAlphabets(name: string): boolean {
  const words = name.replace(JOINERS, '').match(/[\p{L}\p{M}]+/gu) ?? [];
  const alphabetsIn = (text: string): string[] =>
    ALPHABETS.filter((alphabet) => new RegExp(`\\p{sc=${alphabet}}`, 'u').test(text));
  const hasLatin = alphabetsIn(name).includes('Latin');
  return words.some((word) => alphabetsIn(word).length > 1 || (hasLatin && LOOKS_LATIN.test(word)));
}

/** Gives the tidied name. Every name that was ever accepted fits it. */
export const nameSchema = v.pipe(
  v.string('name-missing'),
  v.transform(tidyName),
  v.nonEmpty('name-missing'),
  v.check(isShortEnough, TOO_LONG),
  v.check(hasOnlyAllowedSigns, 'name-signs'),
  v.regex(/[\p{L}\p{Nd}]/u, 'name-without-letter'),
);

/** For a name that is chosen now. The server also refuses obscene ones. */
export const newNameSchema = v.pipe(
  nameSchema,
  v.check((name) => !mixesAlphabets(name), 'name-mixed-alphabets'),
  v.check(
    (name) => !PILE_OF_MARKS.test(name.replace(JOINERS, '').normalize('NFD')),
    'name-too-many-marks',
  ),
);

/** A name that is only looked up, so that stricter rules never lock anyone out. */
export const knownNameSchema = v.pipe(
  v.string('name-missing'),
  v.trim(),
  v.nonEmpty('name-missing'),
  v.maxLength(MAX_NAME_LENGTH, TOO_LONG),
);

export const avatarSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/, 'avatar-missing'));
