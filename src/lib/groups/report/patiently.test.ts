import { expect, test } from 'vitest';
import { CallFailure } from '../../sync/engine/api';
import { patiently } from './patiently';

test.each([
  ['runs out of time twice', 'no-answer', 20_000, 2, 'report', 3],
  ['always runs out of time', 'no-answer', 20_000, Infinity, 'no-answer', 5],
  ['loses its connection', 'no-answer', 100, 1, 'no-answer', 1],
  ['is refused', 'forbidden', 20_000, 1, 'forbidden', 1],
] as const)('a call that %s', async (_, code, takes, failures, outcome, tries) => {
  let asked = 0;
  async function ask() {
    if (++asked <= failures) throw new CallFailure(code, 'Failed');
    return 'report';
  }
  const answer = await patiently(ask, () => asked * takes).catch((error) => error.code);
  expect([answer, asked]).toEqual([outcome, tries]);
});
