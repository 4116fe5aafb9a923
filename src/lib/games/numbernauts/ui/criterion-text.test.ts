import { afterEach, expect, test } from 'vitest';
import { useCatalogue } from '../../../locales/text';
import { chartsFor } from '../../shared/ui/charts';
import type { Criterion } from '../rules/criteria';
import { criterionFor, explainMismatch, explainRound } from './criterion-text';

afterEach(() => useCatalogue());

test.each([
  ['Multiples of 4', 38, '38 is not a multiple of 4: 4 × 9 = 36, 4 × 10 = 40'],
  ['Factors of 12', 5, '5 is not a factor of 12: 5 × 2 = 10, 5 × 3 = 15'],
  ['Factors of 12', 24, '24 is not a factor of 12: it is larger than 12'],
  ['Factors of 12', 0, '0 is not a factor of 12: 0 times anything is 0'],
  ['Primes up to 60', 1, '1 is not prime: primes start at 2'],
  ['Primes up to 150', 91, '91 is not prime: 7 × 13 = 91'],
  ['Squares up to 225', 50, '50 is not a square: 7 × 7 = 49, 8 × 8 = 64'],
])('%s explains %i', (subject, number, sentence) => {
  const { claim, reason, sums } = explainMismatch(criterionFor(subject) as Criterion, number);
  expect(`${claim} ${sums ?? reason}`).toBe(sentence);
});

test('a wrong sum of Equals is worked out', () => {
  const round = { at: 900, took: 900, right: false, subject: '15 - 4', expected: 11, given: 12 };
  expect(explainRound(round)).toEqual({ claim: '{sum}, not 12.', sum: '15 − 4 = 11' });
  expect(chartsFor('numbernauts').describeRound(round)).toEqual({
    text: '{sum}',
    sum: '15 − 4 ≠ 12',
  });
});

test('a round is described in the language of the page, though its subject looks English', () => {
  const round = { at: 900, took: 900, right: true, expected: null, given: 8 };
  const describe = (subject: string) =>
    chartsFor('numbernauts').describeRound({ ...round, subject });
  expect(describe('Multiples of 2')).toBe('Multiples of 2: 8');

  useCatalogue({
    language: 'de',
    messages: { 'Multiples of {number}': ['Vielfache von {number}'] },
    pluralForm: (count) => Number(count !== 1),
  });
  expect(describe('Multiples of 2')).toBe('Vielfache von 2: 8');
  expect(describe('cubes-1000')).toBe('Another rule: 8');
});
