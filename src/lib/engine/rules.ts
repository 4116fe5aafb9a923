import type { GenericSchema } from 'valibot';
import type { Implausibility } from './plausibility';
import type { Random } from './random';
import type { GameRecord, Input, Ms, Outcome, Result, Seat, Settings } from './record';
import type { UnrankedReason } from './unranked-reason';

export interface Timer<State> {
  at: Ms;
  next(): State;
}

/** Where games with some settings are compared. Both are unique within one game. */
export interface Category {
  /** Games share a top five when this is equal. */
  setting: string;
  /** The leaderboard, or null for settings that have none. */
  board: string | null;
}

/** A setting that only an admin may change. Any value that an admin ever set ranks. */
export interface AdminSetting {
  /** What it sets, as a code that the screen words. */
  code: 'round-time';
  initial: number;
  least: number;
  most: number;
  step: number;
}

/** A game as pure functions of plain JSON. A released version never changes what it computes. */
export interface Rules<
  S extends Settings = Settings,
  State = unknown,
  I extends Input = Input,
  View = unknown,
> {
  id: string;
  version: number;
  settings: GenericSchema<unknown, S>;
  input: GenericSchema<unknown, I>;
  /** By the field of the settings that each one fills. */
  adminSettings?: Record<string, AdminSetting>;
  /** How many players share one state. */
  seats(settings: S): number;
  start(settings: S, seed: string): State;
  /** Null when the input is not allowed now. */
  play(state: State, input: I, seat: Seat, at: Ms): State | null;
  /** The next thing that happens by itself. */
  timer(state: State): Timer<State> | null;
  isOver(state: State): boolean;
  /** All that a seat may see. */
  view(state: State, seat: Seat): View;
  /** Defined at any moment, since a player may end a game early. */
  result(state: State, seat: Seat, at: Ms): Result;
  category(settings: S): Category;
  /** A whole number, higher for a better game, or null for one that cannot be compared. */
  sortKey(record: GameRecord<S>): number | null;
  /** Small whole numbers by which players are compared in a distribution. `{ score }` if absent. */
  measures?(outcome: Outcome): Record<string, number>;
  /** Why this game's own rules keep a record off the Everyone leaderboard, if they do. */
  unrankedReason?(record: GameRecord<S>): UnrankedReason | null;
  /** Keeps a game off every public leaderboard. It changes no result, so it may tighten within a version. */
  implausibility(record: GameRecord<S>): Implausibility | null;
}

export interface BotMove<I extends Input> {
  input: I | null;
  /** How long until the bot looks again. */
  rest: Ms;
}

/** A computer player. It sees what a person in its seat would see. */
export type Bot<View = unknown, I extends Input = Input> = (
  view: View,
  now: Ms,
  random: Random,
) => BotMove<I>;
