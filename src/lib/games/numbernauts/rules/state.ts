import * as v from 'valibot';
import type { Ms, Round } from '../../../engine/record';
import { wholeNumber } from '../../../engine/schema';
import { CRITERIA } from './criteria';
import type { EqualsLevel } from './equals';
import { CELL_COUNT, DIRECTIONS } from './grid';

export const settingsSchema = v.variant('mode', [
  v.object({ mode: v.picklist(['classic', 'arcade']) }),
  v.object({ mode: v.literal('practice'), criterion: wholeNumber(0, CRITERIA.length - 1) }),
  v.object({ mode: v.literal('versus'), rival: v.picklist(['friend', 'computer']) }),
]);

/** A number is a cell to walk to. */
export const inputSchema = v.union([
  wholeNumber(0, CELL_COUNT - 1),
  v.picklist([...DIRECTIONS, 'collect', 'next']),
]);

/** What version 1 plays. */
export type FirstSettings = v.InferOutput<typeof settingsSchema>;
export type NumbernautsInput = v.InferOutput<typeof inputSchema>;

/** A cell to step on, or the collection of the number underfoot. */
export type Action = number | 'collect';

export interface Walker {
  cell: number;
  /** Asked for, and waiting for the step under way. */
  plan: Action[];
  /** When the next step may begin. */
  readyAt: Ms;
}

export interface Happening {
  kind: 'right' | 'wrong' | 'alien';
  at: Ms;
  cell: number;
  number: number | null;
}

export interface Astronaut extends Walker {
  lives: number;
  collected: number;
  safeUntil: Ms;
  lastInputAt: Ms;
  last: Happening | null;
}

export interface Alien {
  cell: number;
  /** Until it lands it is only announced, and harmless. */
  landed: boolean;
  movesAt: Ms;
  moves: number;
}

export interface State {
  settings: FirstSettings;
  seed: string;
  /** Counts from 1, and goes on counting when the criteria go round again. */
  level: number;
  levelStartedAt: Ms;
  /** An index into `CRITERIA`. */
  criterion: number;
  cells: (number | null)[];
  /** From version 2. It takes the criterion's place, and `cells` holds the values of its sums. */
  equals?: EqualsLevel;
  /** Right numbers collected in this level, by everyone. */
  found: number;
  astronauts: Astronaut[];
  aliens: Alien[];
  /** A list for each seat. */
  rounds: Round[][];
}
