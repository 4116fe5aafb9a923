import { is } from 'valibot';
import type { FactId } from '../../games/shared/rules/fact-id';
import { factsSchema } from '../../games/shared/rules/fact-list';
import { STAGES } from '../../games/shared/rules/path';

/** With fewer, a race is won by typing the same answers in turn. */
const LEAST_FACTS = 6;

/** The facts that a link names, and if they are few, those nearest to them in a stage of Learn. */
export function factsToRace(named: string[]): FactId[] | undefined {
  const facts = [...new Set(named)];
  if (!is(factsSchema, facts)) return undefined;
  const neighbours = facts
    .flatMap((fact) => {
      const stage = STAGES.find((each) => each.facts.includes(fact))?.facts ?? [];
      const place = stage.indexOf(fact);
      return stage.map((other, at) => ({ other, distance: Math.abs(at - place) }));
    })
    .sort((a, b) => a.distance - b.distance)
    .map(({ other }) => other);
  return [...new Set([...facts, ...neighbours])].slice(0, Math.max(LEAST_FACTS, facts.length));
}
