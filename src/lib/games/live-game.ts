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
  /** The player can do no more, though the game goes on for the others. */
  isOut?: boolean;
}

/** A setting that a room's creator chooses: one value, some values, or with no options a switch. */
export interface Choice {
  field: string;
  label: string;
  options?: Option[];
  shownFor?(draft: Settings): boolean;
}

/** What the lobby and the results show of a live game. The server needs none of it. */
export interface LiveText {
  /** What playing it together is like, in a few words. */
  pitch: string;
  choices: Choice[];
  /** By the ids that `LiveGame.figures` gives. */
  figureLabels: Partial<Record<string, string>>;
  /** By the id of each `FairLevel`. */
  levelLabels?: Partial<Record<string, string>>;
}

/** What one player is asked in a fair race. */
export interface FairLevel {
  id: string;
  /** The first stage of Learn whose players get this level. */
  fromStage: string;
  settings: Settings;
}

/** What one seat plays. */
export interface SeatDeal {
  rules: Rules;
  settings: Settings;
}

/** Those of a room's options that decide what is asked. */
export interface DealOptions {
  minutes: number;
  fair: boolean;
  facts?: string[];
}

/** How a game is played in a room with options, where the seats' settings may differ. */
export interface OptionsSupport {
  /** The version of the rules that a client must have. */
  version: number;
  /** The easiest first. */
  levels: FairLevel[];
  deal(settings: Settings, options: DealOptions, level?: string): SeatDeal;
}

/** Shows a player's own moves before the server has answered. */
export interface Predictor<View = unknown, I extends Input = Input> {
  expect(view: View, input: I, now: Ms): void;
  /** `isHeard` says that `view` already includes every input. */
  show(view: View, now: Ms, isHeard: boolean): { view: View; changesAt: Ms };
}

/** How one version of a game is played in a room. */
export interface LiveGame<S extends Settings = Settings, View = unknown, I extends Input = Input> {
  rules: Rules<S, unknown, I, View>;
  timing: Timing;
  players: { least: number; most: number };
  /** The first values of what a creator chooses. */
  draft: Settings;
  /** Settings that no creator can change. */
  fixed: Settings;
  /** How long it lasts, where a big screen should count that down. */
  length?: Ms;
  options?: OptionsSupport;
  /** The query that sets the solo game up with the computer as a rival. */
  againstComputer?: string;
  /** The query of the game's page for two people at one device. */
  onOneDevice?: string;
  progress(view: View): Progress;
  /**
   * The rows of the scoreboards that stand side by side afterwards, by id. The ids are sent and
   * stored, and older apps show them as they are, so they read as English and never change.
   */
  figures(result: Result, settings: S): Record<string, number>;
  /** With it, the game speaks the Math Race protocol and counts for the running totals. */
  problem?(view: View): { index: number; question: string };
  predictor?(): Predictor<View, I>;
}
