import { expect, test } from 'vitest';
import { onDay } from '../../../testing/lessons';
import { sampleGame, stageLesson } from '../../../testing/practice';
import { summarise, type GameSummary } from '../../engine/record';
import { DAY } from '../days';
import { effortOf, resultOf, timeOn } from './work';

const MONDAY = Date.UTC(2026, 2, 16) / DAY;
const WEEK = { minutes: 5, from: '2026-03-16', to: '2026-03-20' };
const SEVENS = { ...WEEK, kind: 'stages' as const, stages: ['times-7'] };
const PATH = { ...WEEK, kind: 'path' as const, stages: [] };
const CHECK = { ...WEEK, kind: 'tables-check' as const, stages: [] };

const lesson = summarise(stageLesson('times-7', 'sevens', onDay(MONDAY)));
const effort = (fields: Partial<GameSummary> = {}) => effortOf({ ...lesson, ...fields });

test('lessons add up to the minutes of a day, on the stages that were set', () => {
  const eights = effort({ settings: { ...lesson.settings, stage: 'times-8' } });
  expect(resultOf(SEVENS, [effort(), eights]).doneOn).toEqual([]);
  expect(resultOf(PATH, [effort(), eights]).doneOn).toEqual(['2026-03-16']);
  expect(resultOf(SEVENS, [effort(), effort()]).doneOn).toEqual(['2026-03-16']);
  expect(resultOf(SEVENS, [effort(), effort(onDay(MONDAY + 1))]).doneOn).toEqual([]);
});

test.each<[string, Partial<GameSummary>, number]>([
  ['a quick whole lesson', { duration: 100_000 }, 180_000],
  ['one that was ended early', { ending: 'stopped', duration: 70_000 }, 70_000],
  ['one left open after an answer', { ending: 'stopped', stats: { right: 1, wrong: 0 } }, 45_000],
  ['an abandoned one', { ending: 'abandoned' }, 0],
  ['a challenge', { origin: 'challenge' }, 0],
  ['a placement', { settings: { mode: 'placement' }, duration: 50_000 }, 50_000],
  ['another game', { game: 'calculete' }, 0],
])('the time that %s gives', (_, fields, ms) => {
  expect(timeOn(PATH, [effort(fields)], '2026-03-16')).toBe(ms);
});

test("the day is the pupil's own", () => {
  const sundayNight = { startedAt: Date.UTC(2026, 2, 15, 20) };
  const doneAt = (utcOffset: number) =>
    resultOf({ ...SEVENS, minutes: 3 }, [effort({ ...sundayNight, utcOffset })]).doneOn;
  expect(doneAt(0)).toEqual([]);
  expect(doneAt(13 * 60)).toEqual(['2026-03-16']);
});

test('a tables check gives the best score of those finished within its dates', () => {
  const check = summarise(sampleGame('tables-check', 'check', onDay(MONDAY)));
  const checks = [
    { ...check, score: 0 },
    { ...check, score: 18, ...onDay(MONDAY + 2) },
    { ...check, score: 24, ending: 'stopped' as const },
    { ...check, score: 25, ...onDay(MONDAY + 5) },
  ].map(effortOf);
  expect(resultOf(CHECK, checks)).toEqual({ doneOn: ['2026-03-16', '2026-03-18'], score: 18 });
  expect(resultOf(CHECK, [effort()])).toEqual({ doneOn: [] });
});
