import { expect, test } from 'vitest';
import { useNotation } from '../../../testing/languages';
import { settingsToPin } from '../../../testing/modes';
import type { Shared } from './code';
import { ALL_RULES } from '../../games/rules';
import { decode, encode } from './code';

const RELEASED_CODE =
  '1ACaLxhUsUOPQwgVoUVpRZmoeKIoPd-ZmAqNJJ9oMGC9gl0THxsYCANjhOoHk50cdjzTlzwNMnboy7OCkJfZS2Adaeji';

test('a game of version 1 gets the very code that the release gave it', () => {
  expect(encode(decode(RELEASED_CODE) as Shared)).toBe(RELEASED_CODE);
});

test.each(['de', 'ru', 'ar', 'hi'])(
  'a code is read and written in %s as in English',
  (language) => {
    const shared = decode(RELEASED_CODE) as Shared;
    useNotation(language, true);
    expect(decode(RELEASED_CODE)).toEqual(shared);
    expect(encode(shared)).toBe(RELEASED_CODE);
  },
);

// A released app reads format 1, finds a version that it lacks, and says to update.
test.each(ALL_RULES.filter(({ version }) => version > 1))(
  'every mode of version $version of $id fits a code of format 1',
  (rules) => {
    const deals = settingsToPin(rules).map((settings) => ({
      game: rules.id,
      version: rules.version,
      settings,
      seed: 'abc123def456',
    }));
    const codes = deals.map((deal) => encode({ deal, name: 'Ada' }));
    expect(new Set(codes.map((code) => code[0]))).toEqual(new Set(['1']));
    expect(codes.map(decode)).toEqual(deals.map((deal) => ({ deal, name: 'Ada' })));
  },
);

test('negative numbers travel in settings and in moves', () => {
  const shared = {
    deal: { game: 'math-race', version: 2, settings: { left: [-99, -1], least: -5 }, seed: 'a' },
    name: '',
    log: {
      duration: 900,
      inputs: [
        [100, 0, -998_001],
        [500, 0, 'skip'],
        [900, 0, -1],
      ],
    },
  };
  expect(decode(encode(shared))).toEqual(shared);
});
