import { expect, test } from 'vitest';
import { simulateLearner } from '../../../testing/learner';
import { Match } from '../../engine/match';
import { range } from '../../engine/random';
import { answerTo } from '../shared/rules/problem';
import { median } from '../shared/rules/tally';
import { planFacts } from './plan';
import { practice } from './rules/v1';

const weakSpots = { mode: 'weak', timed: false, facts: [] };
const tried = (...results) => ({
  tries: 0,
  right: 0,
  recent: results.map((right, when) => [when + 1, right, 1500]),
});

test('a missed fact is in the next game, and a known one is not', () => {
  const plan = planFacts(
    weakSpots,
    { '7×8': tried(true, false), '2×5': tried(true, true) },
    'seed',
  );
  expect(plan).toHaveLength(20);
  expect(plan.slice(0, 14)).toContain('7×8');
  expect(plan).not.toContain('2×5');
});

test('chosen tables are all that is asked, whatever else is weak', () => {
  const settings = { ...weakSpots, mode: 'tables', tables: [2, 5, 10] };
  const plan = planFacts(settings, { '7×8': tried(false) }, 'seed');
  expect(plan.filter((fact) => !/^(2|5|10)×|×(2|5|10)$/.test(fact))).toEqual([]);
});

test('a missed fact comes back three questions later, and only once', () => {
  const facts = ['7×8', '2+3', '2+4', '2+5', '2+6', '2+7', '2+8', '2+9'];
  const match = new Match(practice, { ...weakSpots, facts }, 'seed');
  for (const turn of range(1, 8)) {
    const { question, choices } = match.view(0);
    const answer = answerTo(question);
    match.play((choices.indexOf(answer) + Number(answer === 56)) % 3, 0, turn * 2000);
    match.advance(turn * 2000 + 1200);
  }
  expect(
    match
      .result(0)
      .rounds.map(({ fact }) => fact)
      .join(' '),
  ).toBe('7×8 2+3 2+4 7×8 2+5 2+6 2+7 2+8');
});

test('simulated learners meet their weak facts sooner than by chance, at about three right in four', () => {
  const runs = (method) => range(1, 15).map((learner) => simulateLearner(`test${learner}`, method));
  const [planned, random] = [runs('planned'), runs('random')];
  const questions = (all) => median(all.map((run) => run.questionsToFind));
  const accuracy = median(planned.map((run) => Math.round(100 * run.settledAccuracy)));
  expect(questions(planned)).toBeLessThan(questions(random));
  expect(accuracy).toBeGreaterThanOrEqual(70);
  expect(accuracy).toBeLessThanOrEqual(80);
});
