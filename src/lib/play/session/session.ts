import type { Input, Ms, Seat, Settings } from '../../engine/record';
import type { Participant, Phase, Rival } from '../../games/game';

export const COUNTDOWN: Ms = 3000;
/** A result ignores input for so long, or a last hurried tap would dismiss it. */
export const IGNORE_INPUT_FOR: Ms = 600;
/** How often `now` is refreshed. */
export const REFRESH: Ms = 100;

/** What a stage needs to show a game, whether it runs here, in a room or from a record. */
export interface Session {
  readonly settings: Settings;
  readonly view: unknown;
  readonly phase: Phase;
  readonly now: Ms;
  readonly seats: Seat[];
  readonly players: Participant[];
  readonly rivals: Rival[];
  /** Counts the leaps in game time, after each of which a board starts afresh. Only a replay has any. */
  readonly jumps?: number;
  /** Game time per real time, where that is not 1. */
  readonly rate?: number;
  clock: () => Ms;
  send: (input: Input, seat?: Seat) => void;
  pause?: () => void;
}
