import { expect, test } from 'vitest';
import { range } from '../../../engine/random';
import { drawCheck } from './check-draw';
import { factId, isTeachable, problemOfFact } from './fact-id';
import { knownFacts, packFacts } from './lesson-plan';
import { ALL_FACTS, factsOfPart, PARTS, stageById, stageOfFact, STAGES } from './path';

test('the path has every sum to 10 + 10 and product to 12 × 12, with their inverses, each once', () => {
  const all = (least, most, write) =>
    new Set(range(least, most).flatMap((a) => range(least, most).map((b) => write(a, b))));
  const ordered = (sign) => (a, b) => `${Math.min(a, b)}${sign}${Math.max(a, b)}`;
  expect(PARTS.slice(0, 4).map((part) => new Set(factsOfPart(part)))).toEqual([
    all(1, 10, ordered('+')),
    all(1, 10, (a, b) => `${a + b}-${b}`),
    all(2, 12, ordered('×')),
    all(2, 12, (a, b) => `${a * b}÷${b}`),
  ]);
  expect(PARTS.map((part) => factsOfPart(part).length)).toEqual([55, 100, 66, 121, 76]);
  expect(ALL_FACTS.filter((fact) => !isTeachable(fact))).toEqual([]);
  expect(STAGES.filter(({ fresh }) => fresh.length === 0)).toEqual([]);
});

test('a table covers all its facts, but only those of no earlier table are new', () => {
  expect(stageById('times-7').facts).toHaveLength(11);
  expect(stageById('times-7').fresh).toEqual(['7×7', '7×11', '7×12']);
  expect(stageOfFact('7×8').id).toBe('times-8');
});

test('a sum or a product is one fact both ways, and a division is not', () => {
  const ids = ['4+3', '8×7', '56÷8', '13-5'].map((fact) => factId(problemOfFact(fact)));
  expect(ids).toEqual(['3+4', '7×8', '56÷8', '13-5']);
});

test.each(['3-5', '7÷2', '4÷0', '7 × 8', '', '99999×99999'])('%j cannot be taught', (fact) => {
  expect(isTeachable(fact)).toBe(false);
});

test('known facts come out of the settings as they went in', () => {
  const facts = new Set(['1+1', ALL_FACTS[29], ALL_FACTS[30], '12×25']);
  expect(knownFacts({ mode: 'fix', known: packFacts((fact) => facts.has(fact)) })).toEqual(facts);
});

test('a tables check has 25 questions and 3 for practice, no fact twice, weighted to hard tables', () => {
  for (const seed of range(1, 200)) {
    const { practice, questions } = drawCheck(`seed${seed}`);
    const facts = new Set([...practice, ...questions].map(factId));
    expect([practice.length, questions.length, facts.size]).toEqual([3, 25, 28]);
    expect([...facts].filter((fact) => stageOfFact(fact).part !== 'times')).toEqual([]);
    expect(questions.filter(({ left }) => [6, 7, 8, 9, 12].includes(left))).toHaveLength(15);
  }
});
