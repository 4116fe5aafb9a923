import { expect, test } from 'vitest';
import { InputMethod } from './input-method';

const COMPOSED = { keyCode: 229, code: 'Digit1' };
const PLAIN = { keyCode: 49, code: 'Digit1' };
const ON_SCREEN = { keyCode: 229, code: '' };
const TEXT = null;

test.each([
  ['key first', [COMPOSED, TEXT, COMPOSED, TEXT], [true, false, true, false]],
  ['text first', [TEXT, COMPOSED, TEXT, COMPOSED], [true, false, true, false]],
  ['composed, then confirmed', [COMPOSED, TEXT, TEXT], [true, false, false]],
  ['a keyboard on the screen', [COMPOSED, TEXT, ON_SCREEN, TEXT], [true, false, true, true]],
  ['dictation and plain keys', [TEXT, PLAIN, TEXT, TEXT], [true, true, true, true]],
])('one press counts once: %s', (_, events, taken) => {
  const method = new InputMethod();
  expect(events.map((key) => (key ? method.takesKey(key) : method.takesText()))).toEqual(taken);
});
