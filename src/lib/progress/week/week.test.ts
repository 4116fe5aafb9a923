import { expect, test } from 'vitest';
import { personalBests } from '../../stats/bests';
import { DAY } from '../../stats/days';
import { percentRight, weekOf } from './week';

const TODAY = 20_000;

function game(daysAgo, right, wrong, fields = {}) {
  const when = { startedAt: (TODAY - daysAgo) * DAY + 1000, utcOffset: 0 };
  const outcome = { score: right, key: right, stats: { right, wrong } };
  return { setting: 0, ending: 'finished', ...when, ...outcome, ...fields };
}
const weekWith = (...games) => weekOf(games, personalBests(games), TODAY);

test('a week is the last seven days, and is compared with the seven before', () => {
  expect(
    weekWith(game(14, 1, 50), game(13, 4, 4), game(7, 2, 2), game(6, 5, 1), game(0, 4, 0)),
  ).toMatchObject({
    games: 2,
    answers: { right: 9, asked: 10 },
    answersBefore: { right: 6, asked: 12 },
  });
});

test('a game that was left, a placement and a game without sums count no answers', () => {
  const week = weekWith(
    game(3, 0, 9, { ending: 'abandoned' }),
    game(2, 0, 0, { stats: { right: 6, wrong: 4, place: 3 } }),
    game(1, 0, 0, { stats: { pairs: 3 } }),
  );
  expect([week.games, percentRight(week.answers)]).toEqual([2, null]);
});

test('a question whose time ran out is a miss', () => {
  const check = game(0, 0, 0, { stats: { right: 5, wrong: 0, unanswered: 20 } });
  expect(percentRight(weekWith(check).answers)).toBe(20);
});

test('only a week without a miss is 100% right', () => {
  expect(percentRight({ right: 999, asked: 1000 })).toBe(99);
  expect(percentRight({ right: 3, asked: 3 })).toBe(100);
});

test('an improvement runs from the best at the start of the week, and a first game is none', () => {
  const { improvements } = weekWith(
    game(30, 10, 0),
    game(20, 12, 0),
    game(5, 13, 0),
    game(4, 3, 0, { setting: 1 }),
    game(3, 15, 0),
    game(2, 4, 0, { setting: 1 }),
    game(1, 40, 0, { setting: 2 }),
  );
  expect(improvements.map(({ before, now }) => [before.score, now.score])).toEqual([
    [3, 4],
    [12, 15],
  ]);
});
