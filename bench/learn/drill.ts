// What Learn is compared with: questions drawn at random, with every miss taught.
import { stream } from '../../src/lib/engine/random';
import { problemOfFact, type FactId } from '../../src/lib/games/shared/rules/fact-id';
import { solve } from '../../src/lib/games/shared/rules/problem';
import { DAY } from './course';
import type { Pupil } from './pupil';

/**
 * Drills for `seconds[day]` on each day. A miss is shown and typed, and comes back after each
 * number of others in `returns`.
 */
export function drill(pupil: Pupil, facts: FactId[], seconds: number[], returns: number[]): void {
  const random = stream(pupil.name, 'drill');
  seconds.forEach((length, day) => {
    const waiting: { fact: FactId; due: number; rights: number }[] = [];
    let now = day * DAY;
    for (let turn = 0; now < day * DAY + length; turn++) {
      waiting.sort((a, b) => a.due - b.due);
      const again = waiting[0]?.due <= turn ? waiting.shift() : undefined;
      const fact = again?.fact ?? random.pick(facts);
      const typing = pupil.traits.key * (`${solve(problemOfFact(fact))}`.length + 1);
      const { isRight, thinking } = pupil.answer(fact, now);
      now += thinking + typing;
      if (!isRight) now += pupil.study(fact, now) + typing;
      const rights = isRight ? (again?.rights ?? Infinity) + 1 : 0;
      if (rights < returns.length) waiting.push({ fact, rights, due: turn + 1 + returns[rights] });
    }
  });
}
