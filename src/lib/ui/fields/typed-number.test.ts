import { expect, test } from 'vitest';
import { typedNumber } from './typed-number';

test.each([
  [' 42 ', 42],
  ['٤٢', 42],
  ['۴۲', 42],
  ['४२', 42],
  ['４２', 42],
  ['−7', -7],
  ['－７', -7],
  ['-0', 0],
  ['2,5', 2.5],
  ['٢٫٥', 2.5],
])('%j is %d', (text, number) => {
  expect(typedNumber(text)).toBe(number);
});

test.each(['', '-', 'ten', '1e3', '1,000', '1.000', '4-2'])('%j is no number', (text) => {
  expect(typedNumber(text)).toBeNull();
});
