import type { Ms } from '../../../engine/record';
import type { Bot } from '../../../engine/rules';
import { isWanted } from './actions';
import { pathBetween } from './grid';
import type { NumbernautsView } from './v1';
import type { NumbernautsInput } from './state';
import { STEP } from './walking';

/** Thinks for about `pace`, then heads for the nearest number, a fitting one `accuracy` percent of the time. */
export function astronautBot(pace: Ms, accuracy: number): Bot<NumbernautsView, NumbernautsInput> {
  let goal: number | null = null;

  return (view, _now, random) => {
    const { astronauts, seat, cells, cleared } = view;
    const think = random.int(Math.floor(pace * 0.7), Math.floor(pace * 1.3));
    if (cleared) return { input: 'next', rest: think };
    const here = astronauts[seat].cell;
    if (goal === here) {
      goal = null;
      return { input: 'collect', rest: think };
    }
    const wantsFitting = random.chance(accuracy);
    const steps = (cell: number): number => pathBetween(here, cell).length;
    const candidates = [...cells.keys()].filter((cell) => {
      const number = cells[cell];
      return number !== null && isWanted(view, number) === wantsFitting;
    });
    goal = candidates.sort((a, b) => steps(a) - steps(b)).at(0) ?? null;
    return { input: goal, rest: (steps(goal ?? here) + 1) * STEP };
  };
}
