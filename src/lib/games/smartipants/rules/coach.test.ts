import { expect, test } from 'vitest';
import { newLog } from '../../../engine/new-log';
import { summarise, type Ending } from '../../../engine/record';
import { nextN, STRICT_THRESHOLDS } from './coach';
import type { Cue } from './cues';

function game(n: number, accuracy: number, cue: Cue = 'audio', ending: Ending = 'finished') {
  const settings = { mode: 'standard' as const, cues: [cue], n, variable: false, roundMs: 3000 };
  const log = newLog({ game: 'smartipants', version: 1, settings, seed: 'a' }, 'fresh');
  const result = { score: 0, stats: { n, accuracy }, rounds: [] };
  return summarise({ ...log, startedAt: 0, ending, result });
}

const after = (...newestFirst: ReturnType<typeof game>[]) => nextN(newestFirst[0], newestFirst);

test('80% moves up, and less does not', () => {
  expect([after(game(2, 800)), after(game(2, 799)), after(game(20, 1000))]).toEqual([3, 2, 20]);
});

test('three games in a row below 50% move down, but never below 1', () => {
  expect(after(game(3, 499), game(3, 0), game(3, 100))).toBe(2);
  expect(after(game(1, 0), game(1, 0), game(1, 0))).toBe(1);
});

test('two are not enough, nor is a run that a better game or another n broke', () => {
  expect(after(game(3, 0), game(3, 0))).toBe(3);
  expect(after(game(3, 0), game(3, 500), game(3, 0), game(3, 0))).toBe(3);
  expect(after(game(3, 0), game(4, 0), game(4, 0))).toBe(3);
});

test('games with other cues, and unfinished ones, neither count nor break a run', () => {
  const others = [game(3, 1000, 'image'), game(3, 1000, 'audio', 'stopped')];
  expect(after(game(3, 0), ...others, game(3, 0), game(3, 0))).toBe(2);
  expect(after(game(3, 1000, 'audio', 'stopped'))).toBe(3);
});

test('the strict thresholds move up at 90%, and down after three games below 75%', () => {
  const strictly = (...games: ReturnType<typeof game>[]) =>
    nextN(games[0], games, STRICT_THRESHOLDS);
  expect([strictly(game(2, 900)), strictly(game(2, 899))]).toEqual([3, 2]);
  expect(strictly(game(3, 749), game(3, 600), game(3, 700))).toBe(2);
  expect(strictly(game(3, 749), game(3, 750), game(3, 700))).toBe(3);
});

test('a variant has a run of its own, and neither counts in nor breaks the standard one', () => {
  const selfPaced = (accuracy: number) => ({
    ...game(3, accuracy),
    settings: { mode: 'self-paced', cues: ['audio'], n: 3 },
  });
  expect(after(game(3, 0), selfPaced(0), selfPaced(0))).toBe(3);
  expect(after(game(3, 0), selfPaced(1000), game(3, 0), game(3, 0))).toBe(2);
  expect(after(selfPaced(0), game(3, 1000), selfPaced(0), selfPaced(0))).toBe(2);
});
