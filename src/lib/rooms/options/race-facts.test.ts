import { expect, test } from 'vitest';
import { factsToRace } from './race-facts';

test('a short list is filled up to six from the same table', () => {
  const facts = factsToRace(['7×8', '7×8']);
  expect(facts?.[0]).toBe('7×8');
  expect(new Set(facts).size).toBe(6);
  for (const fact of facts ?? []) expect(fact).toContain('×');
});

test('a long list stays as it is', () => {
  const facts = ['7×8', '6×9', '56÷7', '13-5', '8+9', '6×7', '41+58'];
  expect(factsToRace(facts)).toEqual(facts);
});

test.each([[[]], [['7×8', '<b>']], [['7÷0']], [['3-5']]])('%j names no facts to race', (named) => {
  expect(factsToRace(named)).toBeUndefined();
});
