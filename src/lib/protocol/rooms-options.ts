// The choices that turn a Math Race room into a race for a whole group.
import * as v from 'valibot';
import { text, wholeNumber } from '../engine/schema';

export const MOST_MINUTES = 3;
export const MOST_TEAMS = 4;

export const optionsSchema = v.object({
  minutes: v.optional(wholeNumber(1, MOST_MINUTES), 1),
  /** Each seat plays at its own level, in place of the room's settings. */
  fair: v.optional(v.boolean(), false),
  /** Asked in place of the room's settings, unless the race is fair. */
  facts: v.optional(v.pipe(v.array(text(40)), v.maxLength(20))),
  sides: v.optional(v.picklist(['each', 'teams', 'together']), 'each'),
  teams: v.optional(wholeNumber(2, MOST_TEAMS), 2),
  /** The points to reach together. Left out, it follows the players and the minutes. */
  target: v.optional(wholeNumber(10, 100_000)),
  /** Every other option brings this with it. */
  podiumOnly: v.optional(v.boolean(), false),
});

export type RoomOptions = v.InferOutput<typeof optionsSchema>;

export const NO_OPTIONS: RoomOptions = v.parse(optionsSchema, {});

/** Undefined for options that leave a room as the Math Race protocol describes it. */
export function unlessPlain(options: RoomOptions | undefined): RoomOptions | undefined {
  const { minutes, fair, facts, sides, podiumOnly } = options ?? NO_OPTIONS;
  return minutes > 1 || fair || facts || sides !== 'each' || podiumOnly ? options : undefined;
}

/** A group's room is never plain, and so never shows a child as last. */
export function forGroup(options: RoomOptions | undefined): RoomOptions {
  return { ...(options ?? NO_OPTIONS), podiumOnly: true };
}
