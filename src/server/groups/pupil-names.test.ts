import { expect, test } from 'vitest';
import { range } from '../../lib/engine/random';
import { checkName } from '../accounts/names';
import { ALIAS_WORDS } from './alias-words';
import { isAlias, newAlias, numberRepeats } from './pupil-names';

test.each([
  [
    ['Sam', 'sam', 'Sam'],
    ['Sam', 'sam 2', 'Sam 3'],
  ],
  [
    ['Sam', 'Sam', 'Sam 2'],
    ['Sam', 'Sam 3', 'Sam 2'],
  ],
  [
    ['Maximiliana Theodora', 'Maximiliana Theodora'],
    ['Maximiliana Theodora', 'Maximiliana Theodo 2'],
  ],
])('%j become %j', (names, numbered) => {
  expect(numberRepeats(names)).toEqual(numbered);
});

test('the aliases of a full group differ, and a guest could take a seat under each', () => {
  const taken = new Set<string>();
  const aliases = range(1, 200).map(() => newAlias(taken));
  expect(new Set(aliases).size).toBe(200);
  expect(aliases.map(checkName)).toEqual(aliases.map((name) => ({ name })));
});

test.each(Object.entries(ALIAS_WORDS))('every alias in %s is an allowed name', (_, words) => {
  const aliases = words.first.flatMap((first) =>
    words.second.map((second) => `${first}${words.joint}${second} 37`),
  );
  expect(aliases.filter((alias) => !isAlias(alias))).toEqual([]);
  expect(aliases.map(checkName)).toEqual(aliases.map((name) => ({ name })));
});

test.each(['it', 'constructor'])('an alias for the language %s is in English', (language) => {
  expect(newAlias(new Set(), language)).toMatch(/^[A-Za-z]+ [A-Za-z]+ \d\d$/);
});
