// A race on a list of facts, such as those that a group misses most.
import { stream } from '../../../engine/random';
import { problemOfFact, type FactId } from '../../shared/rules/fact-id';
import { swapped, type Problem } from '../../shared/rules/problem';

/** Every fact is asked once before any is asked again, and none of three or more twice running. */
export function drawFact(facts: FactId[], seed: string, index: number): Problem {
  const orderOf = (turn: number): FactId[] => stream(seed, 'facts', turn).shuffle(facts);
  const [turn, place] = [Math.floor(index / facts.length), index % facts.length];
  const order = orderOf(turn);
  const swapsFirstTwo = facts.length > 2 && order[0] === orderOf(turn - 1).at(-1);
  const problem = problemOfFact(order[swapsFirstTwo && place < 2 ? 1 - place : place]);
  return stream(seed, 'problem', index).chance(50) ? swapped(problem) : problem;
}
