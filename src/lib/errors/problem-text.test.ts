import { expect, onTestFinished, test, vi } from 'vitest';
import { problemText } from './problem-text';

test('a form blames storage only when storage failed, and logs any other error', () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => log.mockRestore());
  const bug = new TypeError('undefined is not a function');

  expect(problemText(new DOMException('', 'QuotaExceededError'), 'No room.')).toBe('No room.');
  expect(problemText(bug, 'No room.')).toBe(
    'A fault in Pocketwits stopped that. Reload the page and try again.',
  );
  expect(log.mock.calls).toEqual([[bug]]);
});
