import { Match } from '../lib/engine/match';
import { newLog } from '../lib/engine/new-log';
import { stream } from '../lib/engine/random';
import { factName } from '../lib/games/shared/rules/facts';
import { addToFacts, type FactMap } from '../lib/stats/facts';
import { answerTo } from '../lib/games/shared/rules/problem';
import { planFacts } from '../lib/games/practice/plan';
import { practice } from '../lib/games/practice/rules/v1';
import { allowedFacts, type PracticeSettings } from '../lib/games/practice/rules/settings';

const WEAK_FACTS = 10;
const RIGHT_WHEN_WEAK = 40;
const RIGHT_WHEN_KNOWN = 95;
const GAMES = 120;
const SETTLED_AFTER_GAMES = 10;

export interface Findings {
  /** Until 8 of the 10 planted facts had been missed twice. */
  questionsToFind: number;
  /** The share of right answers once the fact map has filled. */
  settledAccuracy: number;
}

/**
 * A simulated learner, who does not improve, plays untimed practice through the real rules.
 * `random` practice has the same rules, retries included, but plans nothing.
 */
export function simulateLearner(learner: string, method: 'planned' | 'random'): Findings {
  const open: PracticeSettings = { mode: 'weak', timed: false, facts: [] };
  const random = stream(learner, 'learner');
  const weak = random.shuffle(allowedFacts(open)).slice(0, WEAK_FACTS);
  const misses = new Map(weak.map((fact) => [fact, 0]));
  const facts: FactMap = {};
  const answers: boolean[] = [];
  let questionsToFind = Infinity;

  for (
    let game = 0;
    game < GAMES && (questionsToFind === Infinity || game < 2 * SETTLED_AFTER_GAMES);
    game++
  ) {
    const seed = `${learner}-${game}`;
    const settings = method === 'planned' ? { ...open, facts: planFacts(open, facts, seed) } : open;
    const match = new Match(practice, settings, seed);
    while (!match.isOver) {
      const { question, choices } = match.view(0);
      const [left, sign, right] = question.split(' ');
      const fact = factName(Number(left), sign as '+' | '×', Number(right));
      const isRight = random.chance(misses.has(fact) ? RIGHT_WHEN_WEAK : RIGHT_WHEN_KNOWN);
      match.play((choices.indexOf(answerTo(question)) + Number(!isRight)) % 3, 0, match.at + 2000);
      match.advance(match.wakesAt);
      answers.push(isRight);
      if (!isRight && misses.has(fact)) misses.set(fact, (misses.get(fact) ?? 0) + 1);
      const found = [...misses.values()].filter((count) => count >= 2).length;
      if (found >= 0.8 * WEAK_FACTS) questionsToFind = Math.min(questionsToFind, answers.length);
    }
    const log = newLog({ game: practice.id, version: practice.version, settings, seed }, 'fresh');
    addToFacts(facts, match.record({ ...log, startedAt: game * 3_600_000 }));
  }
  const settled = answers.slice(SETTLED_AFTER_GAMES * 20, SETTLED_AFTER_GAMES * 40);
  return { questionsToFind, settledAccuracy: settled.filter(Boolean).length / settled.length };
}
