import { expect, test } from 'vitest';
import { personalBests } from '../stats/bests';
import { filtered, goodGames, narrowed } from './filter';
import type { Entry } from './history/history-cache';

function nBack(id: string, accuracy: number): Entry {
  const when = { startedAt: 0, utcOffset: 0, duration: 0 };
  const result = { score: 30, stats: { n: 9, accuracy }, key: accuracy };
  return { id, setting: 0, origin: 'fresh', ending: 'finished', ...when, ...result };
}

test('only a passed n is a personal best', () => {
  const settings = [{ id: 'smartipants/audio-fixed-9', game: 'smartipants', settings: {} }];
  const entries = [nBack('failed', 100), nBack('nearly', 799), nBack('passed', 800)];
  const bests = personalBests(goodGames({ settings, entries }));
  expect([...bests].map(({ id }) => id)).toEqual(['passed']);
});

test('a variant of n-back is charted alone, and never with the standard game', () => {
  const standard = { mode: 'standard', cues: ['audio'], n: 2, variable: false, roundMs: 3000 };
  const settings = [standard, { mode: 'self-paced', cues: ['audio'], n: 9 }].map((each) => ({
    id: `smartipants/${each.mode}`,
    game: 'smartipants',
    settings: each,
  }));
  const charted = (...played: number[]) => {
    const entries = played.map((setting, index) => ({ ...nBack(`${index}`, 900), setting }));
    const { filter } = narrowed({ settings, entries }, { game: 'smartipants', setting: '' });
    return filtered({ settings, entries }, filter).map(({ id }) => id);
  };
  expect(charted(0, 1, 0)).toEqual(['0', '2']);
  expect(charted(1, 0, 1)).toEqual(['0', '2']);
});
