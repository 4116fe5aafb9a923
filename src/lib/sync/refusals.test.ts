import { expect, test } from 'vitest';
import { refusalText, storedRefusal } from './refusals';

const refused = { index: 0, id: 'a', fault: 'too-large', reason: 'As the server put it.' };

test('a refusal is stored as its code, and worded when it is shown', () => {
  const stored = storedRefusal({ ...refused, code: 'record-too-large', figures: { megabytes: 4 } });
  expect(stored).toEqual({ refusal: 'record-too-large', refusalFigures: { megabytes: 4 } });
  expect(refusalText(stored)).toBe('This game is larger than 4 MB.');
});

test.each([undefined, 'from-next-year'])(
  'with the code %s, the server’s sentence shows',
  (code) => {
    expect(refusalText(storedRefusal({ ...refused, code }))).toBe('As the server put it.');
  },
);

test('a refusal that the first release stored still shows', () => {
  const refusal = 'This is not a valid game record: check seed?.';
  expect(refusalText({ refusal })).toBe(refusal);
});
