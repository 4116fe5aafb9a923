import { stream } from '../../engine/random';
import type { Ms } from '../../engine/record';
import type { Attempt, FactMap } from '../../stats/facts';
import { problemOf } from '../shared/rules/facts';
import { allowedFacts, QUESTIONS, type PracticeSettings } from './rules/settings';

const TARGET_MISS_RATE = 0.25;
/** Each planned miss comes back once in the same game, and takes a question's place. */
const MISSES_PER_PLANNED_MISS = 1.1;
const SLOW_ANSWER: Ms = 6000;
/** Each attempt counts this much of the one after it. */
const FADING = 0.7;
/** How many attempts the guess about an untried fact is worth. */
const PRIOR_WEIGHT = 0.6;

interface Candidate {
  fact: string;
  /** The estimated chance of a miss. */
  risk: number;
  lastTriedAt: number;
}

/** A slow right answer was worked out, not known. */
function shortfall([, right, took]: Attempt): number {
  if (!right) return 1;
  return took > SLOW_ANSWER ? 0.4 : 0;
}

/** Before any evidence, larger numbers are a little more likely to be missed. */
function priorRisk(fact: string): number {
  const { left, right } = problemOf(fact);
  return 0.08 + Math.min(left, right) / 100;
}

function riskOf(fact: string, attempts: Attempt[]): number {
  let [missed, total] = [priorRisk(fact) * PRIOR_WEIGHT, PRIOR_WEIGHT];
  attempts.toReversed().forEach((attempt, age) => {
    missed += shortfall(attempt) * FADING ** age;
    total += FADING ** age;
  });
  return missed / total;
}

/**
 * The facts for a game. The riskiest come first, until about one answer in four should be wrong.
 * The rest are untried facts and then those unseen for longest, so a known one comes rarely.
 */
export function planFacts(settings: PracticeSettings, known: FactMap, seed: string): string[] {
  const random = stream(seed, 'plan');
  const count = settings.timed ? 2 * QUESTIONS : QUESTIONS;
  const candidates = random.shuffle(allowedFacts(settings)).map((fact): Candidate => {
    const attempts = known[fact]?.recent ?? [];
    return { fact, risk: riskOf(fact, attempts), lastTriedAt: attempts.at(-1)?.[0] ?? 0 };
  });
  const isShaky = ({ risk }: Candidate): boolean => risk > TARGET_MISS_RATE;
  const shaky = candidates.filter(isShaky).sort((a, b) => b.risk - a.risk);
  const others = candidates
    .filter((each) => !isShaky(each))
    .sort((a, b) => a.lastTriedAt - b.lastTriedAt);

  const planWith = (shakyCount: number): Candidate[] =>
    [...shaky.slice(0, shakyCount), ...others, ...shaky.slice(shakyCount)].slice(0, count);
  const missRate = (plan: Candidate[]): number =>
    (MISSES_PER_PLANNED_MISS * plan.reduce((sum, { risk }) => sum + risk, 0)) / plan.length;

  let shakyCount = Math.min(1, shaky.length);
  const most = Math.min(shaky.length, count);
  while (shakyCount < most && missRate(planWith(shakyCount)) < TARGET_MISS_RATE) shakyCount++;

  // Retries push the last facts out of the game, so the shaky ones go in its first part.
  const plan = planWith(shakyCount).map(({ fact }) => fact);
  const early = Math.max(shakyCount, Math.ceil(plan.length * 0.7));
  return [...random.shuffle(plan.slice(0, early)), ...plan.slice(early)];
}
