import { expect, test } from 'vitest';
import { loadGame } from '../../games/load';
import { expectsCountdown } from './expects-countdown';

const UNTIMED = { 'calculete.settings': { mode: 'custom', timed: false } };

test.each([
  ['calculete', '', {}, true],
  ['calculete', '', UNTIMED, false],
  ['calculete', 'level=hard', UNTIMED, true],
  ['calculete', 'mode=custom&timed=false', {}, false],
  ['calculete', 'resume=abc', {}, false],
  ['numbernauts', '', {}, false],
  ['numbernauts', 'mode=from-level&run=arcade', {}, true],
  ['smartipants', '', {}, false],
  ['smartipants', '', { 'smartipants.guided': true }, true],
])('%s?%s with %j counts down: %s', async (id, query, preferences, counts) => {
  const game = { ...(await loadGame(id)), id };
  expect(expectsCountdown(game, new URLSearchParams(query), preferences, false)).toBe(counts);
});

test('an embed ignores remembered settings', async () => {
  const game = { ...(await loadGame('calculete')), id: 'calculete' };
  expect(expectsCountdown(game, new URLSearchParams(), UNTIMED, true)).toBe(true);
});
