import { randomInt } from 'node:crypto';
import * as v from 'valibot';
import { nameKey, nameSchema } from '../../lib/protocol/names';
import { ALIAS_WORDS } from './alias-words';

/** Pairs of these have no rude or hateful meaning. */
const DIGITS = [...'23579'];

const pick = (words: string[]): string => words[randomInt(words.length)];

/**
 * Adds it to `taken`. Classmates' aliases must differ, since a room seats each name once. It is in
 * English unless there are words for `language`.
 */
export function newAlias(taken: Set<string>, language = 'en'): string {
  const { first, second, joint } =
    ALIAS_WORDS[Object.hasOwn(ALIAS_WORDS, language) ? language : 'en'];
  const alias = `${pick(first)}${joint}${pick(second)} ${pick(DIGITS)}${pick(DIGITS)}`;
  if (taken.has(alias)) return newAlias(taken, language);
  taken.add(alias);
  return alias;
}

const PHRASES = Object.values(ALIAS_WORDS).map(
  ({ first, second, joint }) => `(?:${first.join('|')})${joint}(?:${second.join('|')})`,
);
const ALIAS = new RegExp(`^(?:${PHRASES.join('|')}) [${DIGITS.join('')}]{2}$`);

export function isAlias(name: string): boolean {
  return ALIAS.test(name);
}

/** The name gives up its last letters if the number would not fit. */
function withNumber(name: string, number: number): string {
  const signs = [...name];
  const numbered = (): string => `${signs.join('').trimEnd()} ${number}`;
  while (!v.is(nameSchema, numbered())) signs.pop();
  return numbered();
}

/** Sam and Sam become Sam and Sam 2. It depends on the list alone, so a repeat gives the same. */
export function numberRepeats(names: string[]): string[] {
  const taken = new Set(names.map(nameKey));
  const lastNumbers = new Map<string, number>();
  return names.map((name) => {
    let number = (lastNumbers.get(nameKey(name)) ?? 0) + 1;
    while (number > 1 && taken.has(nameKey(withNumber(name, number)))) number += 1;
    lastNumbers.set(nameKey(name), number);
    const distinct = number === 1 ? name : withNumber(name, number);
    taken.add(nameKey(distinct));
    return distinct;
  });
}
