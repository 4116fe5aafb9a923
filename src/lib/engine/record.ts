/** Whole milliseconds of game time, which stands still during a pause. */
export type Ms = number;
export type Seat = number;
/** A whole number or a short word, so that any game's log packs into a link. */
export type Input = number | string;
/** Flat, so that any game's settings fit a query string. */
export type Settings = Record<string, string | number | boolean | string[] | number[]>;
export type LoggedInput<I extends Input = Input> = [at: Ms, seat: Seat, input: I];

export const RECORD_FORMAT = 1;
export const MAX_DURATION: Ms = 30 * 60_000;
export const MAX_INPUTS = 10_000;

export const ORIGINS = ['fresh', 'challenge', 'daily', 'live', 'imported'] as const;
export const ENDINGS = ['finished', 'stopped', 'abandoned'] as const;
export type Origin = (typeof ORIGINS)[number];
export type Ending = (typeof ENDINGS)[number];

/** One shape in all games, so that statistics need no game's rules. */
export interface Round {
  at: Ms;
  took: Ms;
  right: boolean;
  /** What was asked: a sum, or the id of a criterion or a cue. It is never translated in place. */
  subject: string;
  expected: number | null;
  given: number | null;
  /** Released rules write it, and `verify` compares it. Statistics use `factOfRound` instead. */
  fact?: string;
}

/** All that a list, a leaderboard or a chart needs to show a game. Whole numbers only. */
export interface Outcome {
  score: number;
  stats: Record<string, number>;
}

export interface Result extends Outcome {
  rounds: Round[];
}

/** What is fixed before the first input. */
export interface Deal<S extends Settings = Settings> {
  game: string;
  version: number;
  settings: S;
  seed: string;
}

/** A game so far. Replaying it restores the board. */
export interface GameLog<S extends Settings = Settings> extends Deal<S> {
  format: typeof RECORD_FORMAT;
  /** Unique within a profile or an account, not globally. */
  id: string;
  seat: Seat;
  origin: Origin;
  /** Milliseconds since 1970, by the device's calendar. */
  startedAt: number;
  /** Minutes east of UTC where it was played, so that its local day survives a flight. */
  utcOffset: number;
  duration: Ms;
  inputs: LoggedInput[];
  pauses: Ms[];
}

/** A game that has ended. It never changes again. An imported one has an empty seed and log. */
export interface GameRecord<S extends Settings = Settings> extends GameLog<S> {
  ending: Ending;
  result: Result;
}

export type GameSummary<S extends Settings = Settings> = Outcome &
  Omit<GameRecord<S>, 'inputs' | 'pauses' | 'result'>;

export function summarise<S extends Settings>(record: GameRecord<S>): GameSummary<S> {
  const { inputs: _inputs, pauses: _pauses, result, ...rest } = record;
  return { ...rest, score: result.score, stats: result.stats };
}

/** The calendar date, as YYYY-MM-DD, at the place where a game was played. */
export function localDay(game: Pick<GameLog, 'startedAt' | 'utcOffset'>): string {
  return new Date(game.startedAt + game.utcOffset * 60_000).toISOString().slice(0, 10);
}
