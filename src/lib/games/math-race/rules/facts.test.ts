import { expect, test } from 'vitest';
import { range } from '../../../engine/random';
import { factId } from '../../shared/rules/fact-id';
import { drawFact } from './facts';

const FACTS = ['13-5', '56÷7', '7×8'];

test.each(['one', 'two', 'three'])(
  'each turn asks every fact, and none twice running: %s',
  (seed) => {
    const asked = range(0, 59).map((index) => factId(drawFact(FACTS, seed, index)));
    for (const turn of range(0, 19))
      expect(asked.slice(3 * turn, 3 * turn + 3).sort()).toEqual(FACTS);
    expect(asked.filter((fact, index) => fact === asked[index - 1])).toEqual([]);
  },
);
