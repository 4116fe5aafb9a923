import { expect, onTestFinished, test, vi } from 'vitest';
import { bounded } from './log';

test('a flood of failures takes 60 lines a minute, and a count of the rest', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const lines: string[] = [];
  const keep = (line: string) => void lines.push(line);
  const log = bounded({ info: keep, warn: keep });
  for (let count = 0; count < 1000; count++) log.warn('x'.repeat(5000));
  expect(lines).toEqual(Array(60).fill('x'.repeat(4000)));
  vi.advanceTimersByTime(60_000);
  log.info('Well again.');
  expect(lines.slice(60)).toEqual([expect.stringContaining('940'), 'Well again.']);
});
