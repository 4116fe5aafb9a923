import type { Ms } from '../../../engine/record';
import type { LiveGame, Predictor } from '../../live-game';
import { POINTS } from './scoring';
import { numbernauts, type NumbernautsView } from './v1';
import type { NumbernautsInput, FirstSettings, Walker } from './state';
import { extendPlan, STEP } from './walking';

/** The walker as it stands at `now`. It passes over collections, which only the server decides. */
function walk(walker: Walker, now: Ms): Walker {
  let { cell, plan, readyAt } = walker;
  while (plan.length > 0 && (plan[0] === 'collect' || readyAt <= now)) {
    const [action, ...rest] = plan;
    if (action !== 'collect') [cell, readyAt] = [action, readyAt + STEP];
    plan = rest;
  }
  return { cell, plan, readyAt };
}

function predictWalking(): Predictor<NumbernautsView, NumbernautsInput> {
  let ahead: Walker | null = null;

  return {
    expect({ astronauts, seat }, input, now) {
      if (input === 'next' || astronauts[seat].lives === 0) return;
      const walker = walk(ahead ?? astronauts[seat], now);
      const plan = extendPlan(walker, input) ?? walker.plan;
      ahead = { ...walker, plan, readyAt: Math.max(walker.readyAt, now) };
    },
    show(view, now, isHeard) {
      const own = view.astronauts[view.seat];
      const hasCaughtUp = isHeard && own.plan.length === 0;
      ahead = ahead && !hasCaughtUp ? walk(ahead, now) : null;
      if (!ahead) return { view, changesAt: Infinity };
      return {
        view: { ...view, astronauts: view.astronauts.with(view.seat, { ...own, ...ahead }) },
        changesAt: ahead.plan.length > 0 ? ahead.readyAt : Infinity,
      };
    },
  };
}

export const liveNumbernauts: LiveGame<FirstSettings, NumbernautsView, NumbernautsInput> = {
  rules: numbernauts,
  timing: 'shared',
  players: { least: 2, most: 2 },
  draft: {},
  fixed: { mode: 'versus', rival: 'friend' },
  againstComputer: 'mode=versus&rival=computer',
  onOneDevice: 'mode=versus&rival=friend',
  progress({ astronauts, seat }) {
    const { collected, lives } = astronauts[seat];
    return { score: collected * POINTS, solved: collected, isOut: lives === 0 };
  },
  figures: ({ score, stats }) => ({ Collected: score / POINTS, 'Lives left': stats.lives }),
  predictor: predictWalking,
};
