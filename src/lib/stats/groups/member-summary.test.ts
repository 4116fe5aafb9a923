import { expect, test } from 'vitest';
import { onDay } from '../../../testing/lessons';
import { mixedHistory, sampleGame, stageLesson } from '../../../testing/practice';
import { range } from '../../engine/random';
import { learnerFrom } from '../learn/learner';
import { addPractice, historyOf, newMemberSummary } from './member-summary';
import { practiceOf } from './practice';

test("a member's facts, place and stars are those that their device shows", () => {
  const games = mixedHistory('ada', 50, 20_000, 25);
  const summary = newMemberSummary();
  for (const game of games) addPractice(summary, practiceOf(game));
  const onDevice = { ...learnerFrom(games), days: expect.any(Array) };
  expect(historyOf(summary).learner).toMatchObject(onDevice);
});

test.each(['cognizance', 'smartipants'])('%s without sums leaves no trace', (game) => {
  expect(practiceOf(sampleGame(game, 'memory', onDay(20_000)))).toEqual([]);
});

test('a summary stops growing', () => {
  const lesson = stageLesson('times-7', 'sevens', {}, '7×8');
  const summary = newMemberSummary();
  const [after500, after1000] = [20_000, 20_500].map((first) => {
    const games = range(first, first + 499).map((day) => ({ ...lesson, ...onDay(day) }));
    addPractice(summary, games.flatMap(practiceOf));
    return JSON.stringify(summary).length;
  });
  // Only a counter has gained a digit.
  expect(after1000 - after500).toBeLessThan(20);
  expect(after1000).toBeLessThan(120_000);
});
