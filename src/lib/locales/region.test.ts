import { afterEach, expect, test } from 'vitest';
import { dayAt, weekStart } from '../stats/days';
import { firstWeekday, regionalLanguage } from './region';
import { useCatalogue } from './text';

afterEach(() => useCatalogue());

test.each([
  ['es', ['en-US', 'es-MX'], 'es-MX'],
  ['es', ['en-US', 'es'], 'es-ES'],
  ['zh-Hans', [], 'zh-CN'],
  ['pt-BR', ['de-DE'], 'pt-BR'],
])('%s in a browser that wants %j is %s', (language, wanted, regional) => {
  useCatalogue({ language, messages: {}, pluralForm: () => 0 });
  expect(regionalLanguage(wanted)).toBe(regional);
});

test.each([
  ['de-DE', 7],
  ['ja-JP', 6],
  ['ar-EG', 5],
])('in %s, the week of Wednesday 9 December 2026 starts on the %ith', (tag, date) => {
  const december = (day: number) => dayAt(new Date(2026, 11, day, 12));
  expect(weekStart(december(9), firstWeekday(tag))).toBe(december(date));
});
