// A later version of Math Race that exists only in tests.
import * as v from 'valibot';
import { onTestFinished } from 'vitest';
import type { Rules } from '../lib/engine/rules';
import type { LiveGame } from '../lib/games/live-game';
import { LIVE_GAMES } from '../lib/games/live-games';
import { liveRace } from '../lib/games/math-race/rules/live';
import { mathRace, type RaceInput, type RaceView } from '../lib/games/math-race/rules/v1';
import { ALL_RULES } from '../lib/games/rules';

/** Above every real version of every game. */
export const FUTURE_VERSION = 99;

const settingsSchema = v.intersect([
  v.union([mathRace.settings, v.object({ level: v.literal('expert') })]),
  v.object({ noSkips: v.optional(v.literal(true)) }),
]);

type FutureSettings = v.InferOutput<typeof settingsSchema>;
type State = ReturnType<typeof mathRace.start> & { noSkips?: true };

/**
 * It adds the level `expert` and the setting `noSkips`, which version 1 would silently drop.
 * It deals other problems from a seed, so a version 1 deal played under it fails `verify`.
 */
export const futureRace: Rules<FutureSettings, State, RaceInput, RaceView> = {
  ...mathRace,
  version: FUTURE_VERSION,
  settings: settingsSchema,
  seats: () => 1,
  start: (settings, seed) => ({
    ...mathRace.start(settings.level === 'expert' ? { level: 'hard' } : settings, `${seed}-future`),
    ...(settings.noSkips && { noSkips: true }),
  }),
  play: (state, input, seat, at) =>
    state.noSkips && input === 'skip' ? null : mathRace.play(state, input, seat, at),
  category(settings) {
    const plain =
      settings.level === 'expert'
        ? { setting: 'expert', board: 'expert' }
        : mathRace.category(settings);
    return settings.noSkips ? { setting: `${plain.setting}-no-skips`, board: null } : plain;
  },
};

const futureLiveRace: LiveGame = { ...(liveRace as LiveGame), rules: futureRace };

function addTo<Entry>(registry: readonly Entry[], entry: Entry): void {
  const entries = registry as Entry[];
  entries.push(entry);
  onTestFinished(() => void entries.splice(entries.indexOf(entry), 1));
}

/** Releases that version, in this thread, until the running test ends. */
export function addFutureVersion(): void {
  addTo<Rules>(ALL_RULES, futureRace);
  addTo(LIVE_GAMES, futureLiveRace);
}
