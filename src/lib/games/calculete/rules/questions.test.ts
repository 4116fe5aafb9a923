import { describe, expect, test } from 'vitest';
import { drawQuestion, FULL_DECK } from './questions';

const ALL = ['+', '-', '×', '÷'] as const;

function deal(seed, level, operators, count) {
  let deck = FULL_DECK;
  return Array.from({ length: count }, () => {
    const drawn = drawQuestion(seed, level, operators, deck);
    deck = drawn.deck;
    const { left, operator, right } = drawn.question.problem;
    const answer = { '+': left + right, '-': left - right, '×': left * right, '÷': left / right }[
      operator
    ];
    return { left, operator, right, answer, choices: drawn.question.choices };
  });
}

const sorted = (choices) => choices.toSorted((a, b) => a - b);
const distance = (choice, all) => all.reduce((sum, other) => sum + Math.abs(other - choice), 0);
const sharedDigits = (choice, all) =>
  all.reduce(
    (sum, other) =>
      sum +
      [1, 10, 100, 1000].filter(
        (place) => Math.floor(choice / place) % 10 === Math.floor(other / place) % 10,
      ).length,
    0,
  );

/** Each gives the choices that it cannot tell apart, and picks among them evenly. */
const highest = (rate) => (choices) => {
  const best = Math.max(...choices.map((choice) => rate(choice, choices)));
  return choices.filter((choice) => rate(choice, choices) === best);
};
const BLIND = {
  first: (choices) => [choices[0]],
  second: (choices) => [choices[1]],
  third: (choices) => [choices[2]],
  smallest: (choices) => [sorted(choices)[0]],
  middle: (choices) => [sorted(choices)[1]],
  largest: (choices) => [sorted(choices)[2]],
  'nearest to the others': highest((choice, all) => -distance(choice, all)),
  'most digits in common': highest(sharedDigits),
  'the odd one out': highest((choice, all) => -sharedDigits(choice, all)),
};

describe.each([
  ['easy', 100],
  ['medium', 1000],
  ['hard', 10_000],
])('%s', (level, most) => {
  const questions = Array.from({ length: 250 }, (_, game) =>
    deal(`game${game}`, level, ALL, 40),
  ).flat();
  const winRate = (strategy) =>
    questions.reduce((sum, { choices, answer }) => {
      const picks = strategy(choices, answer);
      return sum + Number(picks.includes(answer)) / picks.length;
    }, 0) / questions.length;

  test('three different whole choices in range, one right, and nothing trivial', () => {
    const broken = questions.filter(
      ({ left, right, answer, choices }) =>
        new Set(choices).size !== 3 ||
        !choices.includes(answer) ||
        choices.some((choice) => !Number.isInteger(choice) || choice < 10 || choice > most) ||
        Math.min(left, right) < 2,
    );
    expect(broken).toEqual([]);
    expect(new Set(questions.map(({ operator }) => operator)).size).toBe(4);
  });

  test.each(Object.keys(BLIND))('over 10,000 questions, "%s" wins at most 38%%', (name) => {
    expect(winRate(BLIND[name])).toBeLessThanOrEqual(0.38);
  });

  if (level !== 'easy') {
    test('working out only the last digit wins at most 55%', () => {
      const lastDigit = (choices, answer) =>
        choices.filter((choice) => choice % 10 === answer % 10);
      expect(winRate(lastDigit)).toBeLessThanOrEqual(0.55);
    });
  }
});

test('no question repeats while others remain, and then they go round again', () => {
  const facts = deal('tables', 'easy', ['×'], 112).map(({ left, right }) =>
    sorted([left, right]).join('×'),
  );
  expect(new Set(facts.slice(0, 56)).size).toBe(56);
  expect(facts.slice(56).sort()).toEqual(facts.slice(0, 56).sort());
});

test('2 × 5 at easy has three different choices, one of them right', () => {
  const asked = ['a', 'b', 'c', 'd', 'e'].flatMap((seed) =>
    deal(seed, 'easy', ['×'], 56).filter(({ answer }) => answer === 10),
  );
  expect(asked.map(({ choices }) => [new Set(choices).size, Math.min(...choices)])).toEqual(
    Array(5).fill([3, 10]),
  );
});
