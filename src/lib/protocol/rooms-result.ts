import * as v from 'valibot';
import { settingsSchema } from '../engine/record-schema';
import { optionsSchema } from './rooms-options';

const placedPlayerSchema = v.object({
  username: v.string(),
  score: v.number(),
  guest: v.boolean(),
  avatar: v.string(),
  /** Equal scores share a place. */
  place: v.number(),
  figures: v.record(v.string(), v.number()),
  /** In a duel: the device had not reported its end when the room stopped waiting. */
  late: v.optional(v.boolean()),
  team: v.optional(v.number()),
});

/** All that is needed to show a game's result once its room has gone. */
export const roomResultSchema = v.object({
  match: v.string(),
  /** Milliseconds since 1970. */
  endedAt: v.number(),
  roomId: v.string(),
  game: v.string(),
  settings: settingsSchema,
  /** The names of who made the room, and of who led it at the end. */
  hosts: v.array(v.string()),
  /** The best first. A seat that was empty all through the game is not among them. */
  players: v.array(placedPlayerSchema),

  // Only a room with options has the rest.
  options: v.optional(optionsSchema),
  /** Set in a group's own room. Its report keeps the result, and no device does. */
  groupId: v.optional(v.string()),
  /** The facts that most players missed, the commonest first. */
  missed: v.optional(v.array(v.object({ fact: v.string(), players: v.number() }))),
  /** Those that had players, in their own order. */
  teams: v.optional(v.array(v.object({ team: v.number(), size: v.number(), score: v.number() }))),
  together: v.optional(v.object({ score: v.number(), target: v.number() })),
});

export type PlacedPlayer = v.InferOutput<typeof placedPlayerSchema>;
export type RoomResult = v.InferOutput<typeof roomResultSchema>;
