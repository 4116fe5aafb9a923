import { expect, test } from 'vitest';
import { range } from '../../../engine/random';
import { FIRST_DRAFT } from './draft';
import { opponentsFor } from './opponents';

const { pacing } = opponentsFor({ level: 'medium' }, FIRST_DRAFT);

/** Right answers, spread evenly over a minute. */
const answers = (count) =>
  range(1, count).map((n) => ({ right: true, at: (60_000 * (n - 0.5)) / count }));
const usually = (score) => [{ score, duration: 60_000 }];
const scoresAt = (at, rounds, earlier) => pacing.map(({ scoreAt }) => scoreAt(at, rounds, earlier));

test.each([
  [4, [20, 30, 40]],
  [20, [110, 150, 190]],
  [60, [330, 470, 550]],
])('in a first race of %i answers, Turtle, Robot and Rocket score %j', (count, scores) => {
  expect(scoresAt(60_000, answers(count), [])).toEqual(scores);
});

test.each([
  [14, 'behind'],
  [20, 'level'],
  [26, 'ahead'],
])('a player who usually gets 20 and now gets %i ends %s with Rocket', (count, place) => {
  const rocket = scoresAt(60_000, answers(count), usually(200))[2];
  expect(['behind', 'level', 'ahead'][Math.sign(10 * count - rocket) + 1]).toBe(place);
});

test('no computer loses points when the player stops, nor knows of answers to come', () => {
  const rounds = answers(30).slice(0, 10);
  let before = [0, 0, 0];
  for (const at of range(0, 600).map((tick) => 100 * tick)) {
    const scores = scoresAt(at, rounds, usually(100));
    const soFar = rounds.filter((round) => round.at <= at);
    expect(scoresAt(at, soFar, usually(100))).toEqual(scores);
    expect(scores.every((score, lane) => score >= before[lane])).toBe(true);
    before = scores;
  }
});

test('set speeds can still be chosen, and a sprint has no rivals', () => {
  const names = (rival) =>
    opponentsFor({ level: 'easy' }, { ...FIRST_DRAFT, rival }).racing.map(({ name }) => name);
  expect(names('all')).toEqual(['Turtle', 'Robot', 'Rocket']);
  expect(names('slow')).toEqual(['Turtle']);
  expect(opponentsFor({ level: 'sprint' }, { ...FIRST_DRAFT, rival: 'ghost' })).toEqual({});
});
