import { afterEach, expect, test, vi } from 'vitest';
import { keepScreenAwake } from './wake-lock';

afterEach(() => vi.unstubAllGlobals());

test('the screen is kept awake again after a visit to another app, until the game lets go', () => {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const request = vi.fn(async () => ({ release() {} }));
  vi.stubGlobal('document', page);
  vi.stubGlobal('navigator', { wakeLock: { request } });
  function leaveAndReturn() {
    for (const hidden of [true, false]) {
      page.hidden = hidden;
      page.dispatchEvent(new Event('visibilitychange'));
    }
  }

  const letSleep = keepScreenAwake();
  leaveAndReturn();
  expect(request).toHaveBeenCalledTimes(2);
  letSleep();
  leaveAndReturn();
  expect(request).toHaveBeenCalledTimes(2);
});
