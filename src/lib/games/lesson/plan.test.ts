import { expect, test } from 'vitest';
import { onDay, playLesson } from '../../../testing/lessons';
import { learnerFrom } from '../../stats/learn/learner';
import { DEFAULT_PREFERENCES } from '../../ui/preferences';
import { planFor } from './plan';

const plan = (records, query: string) =>
  planFor(learnerFrom(records), new URLSearchParams(query), DEFAULT_PREFERENCES);

test('stages that were set together take turns', () => {
  const records = [];
  for (const day of [20_001, 20_002, 20_003, 20_004]) {
    const settings = plan(records, 'stages=times-6,times-7,times-8&minutes=3');
    records.push(playLesson(settings, { id: `day${day}`, ...onDay(day) }).record);
  }
  expect(records.map(({ settings }) => settings.stage)).toEqual([
    'times-6',
    'times-7',
    'times-8',
    'times-6',
  ]);
});

test.each([
  ['', 5],
  ['minutes=1', 3],
  ['minutes=4', 5],
  ['minutes=20', 10],
])('the address "?%s" gives a lesson of %i minutes', (query, minutes) => {
  expect(plan([], query)).toMatchObject({ minutes });
});
