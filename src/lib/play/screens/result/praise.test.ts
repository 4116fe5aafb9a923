import { expect, test } from 'vitest';
import { info as numbernauts } from '../../../games/numbernauts/info';
import { praiseFor } from './praise';

const game = (score, stats) => ({ id: 'new', result: { score, stats, rounds: [] } });
const rows = (score) => [
  { id: 'new', score },
  { id: 'old', score: 4 },
];

test('a best gives its margin, where games are ranked by their score', () => {
  const played = game(7, { right: 7, wrong: 1 });
  expect(praiseFor({}, played, 7, rows(7))).toBe('New best, by 3!');
  expect(praiseFor({}, played, 7_000_123, rows(7))).toBe('New best!');
  expect(praiseFor({}, played, 7, rows(7).slice(0, 1))).toBe('New best!');
  expect(praiseFor({}, played, 7, rows(7).reverse())).toBeNull();
});

test('Numbernauts has a best once more numbers are collected than lives lost', () => {
  const played = game(40, { level: 1, lives: 0 });
  expect(praiseFor(numbernauts, played, 40, rows(40))).toBe('New best, by 36!');
});

test.each([
  ['guessed', {}, game(12, { right: 12, wrong: 24 })],
  ['half wrong', {}, game(5, { right: 5, wrong: 5 })],
  ['mostly unanswered', {}, game(5, { right: 5, wrong: 0, unanswered: 20 })],
  ['without a point', {}, game(0, {})],
  ['one number for three lives', numbernauts, game(10, { level: 1, lives: 0 })],
  ['three numbers for three lives', numbernauts, game(30, { level: 1, lives: 0 })],
  ['poor by its own measure', { canBeBest: () => false }, game(30, { right: 30, wrong: 0 })],
])('a game that was %s is no best, even at the top of the five', (_, info, played) => {
  expect(praiseFor(info, played, played.result.score, rows(played.result.score))).toBeNull();
});
