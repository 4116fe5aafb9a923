import type { Input, Ms, Result, Settings } from '../engine/record';
import type { Rules } from '../engine/rules';
import type { Option } from './option';

/**
 * `race`: a copy of the game for each player, with inputs stamped by the server.
 * `duel`: a copy for each player, timed by that player's device, so that lag costs nothing.
 * `shared`: one state for all, stamped by the server.
 */
type Timing = 'race' | 'duel' | 'shared';

export interface Progress {
  score: number;
  solved: number;
}

/** A setting that a room's creator chooses: one value, some values, or with no options a switch. */
export interface Choice {
  field: string;
  label: string;
  options?: Option[];
  shownFor?(draft: Settings): boolean;
}

/** Shows a player's own moves before the server has answered. */
export interface Predictor<View = unknown, I extends Input = Input> {
  expect(view: View, input: I, now: Ms): void;
  /** `isHeard` says that `view` already includes every input. */
  show(view: View, now: Ms, isHeard: boolean): { view: View; changesAt: Ms };
}

/** How a game is played in a room. */
export interface LiveGame<S extends Settings = Settings, View = unknown, I extends Input = Input> {
  rules: Rules<S, unknown, I, View>;
  timing: Timing;
  players: { least: number; most: number };
  /** What playing it together is like, in a few words. */
  pitch: string;
  /** The first values of `choices`. */
  draft: Settings;
  /** Settings that no creator can change. */
  fixed: Settings;
  choices: Choice[];
  /** How long it lasts, where a big screen should count that down. */
  length?: Ms;
  /** The query that sets the solo game up with the computer as a rival. */
  againstComputer?: string;
  progress(view: View): Progress;
  /** The rows of the scoreboards that stand side by side afterwards, by their labels. */
  figures(result: Result, settings: S): Record<string, number>;
  /** With it, the game speaks the Math Race protocol and counts for the running totals. */
  problem?(view: View): { index: number; question: string };
  predictor?(): Predictor<View, I>;
}
