import * as v from 'valibot';
import { settingsSchema } from '../engine/record-schema';
import type { Endpoint } from './endpoint';

export const LEADERBOARD_LENGTH = 50;
/** With fewer players, a distribution would give single results away. */
export const MIN_PLAYERS_FOR_DISTRIBUTION = 5;

const leaderboardId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(300));

export const leaderboardRowSchema = v.object({
  /** Names this score, for an admin who hides it. */
  entry: v.string(),
  rank: v.number(),
  name: v.string(),
  avatar: v.string(),
  score: v.number(),
  stats: v.record(v.string(), v.number()),
  /** Enough to play the same game. */
  deal: v.object({
    game: v.string(),
    version: v.number(),
    settings: settingsSchema,
    seed: v.string(),
  }),
});

const leaderboardSchema = v.object({
  id: v.string(),
  players: v.number(),
  rows: v.array(leaderboardRowSchema),
  /** The caller's row, however far down. If it is among `rows`, their `entry` is the same. */
  own: v.nullable(leaderboardRowSchema),
});

export type LeaderboardRow = v.InferOutput<typeof leaderboardRowSchema>;
export type Leaderboard = v.InferOutput<typeof leaderboardSchema>;

/**
 * `id` is a `Standing.board`, with each player's best game, or a `Standing.dealBoard`, with each
 * player's first attempt. A dead token reads as a guest. A seed enters the general leaderboards once,
 * for the first player who uploads it as fresh, or for the one to whom that game is moved.
 */
export const readLeaderboard = {
  method: 'GET',
  path: '/api/board',
  access: 'optional',
  input: v.object({ id: leaderboardId }),
  answer: leaderboardSchema,
} satisfies Endpoint;

const distributionSchema = v.object({
  setting: v.string(),
  players: v.number(),
  /** For each of `Rules.measures`, `[bucket, players]` by rising bucket. Empty with too few. */
  measures: v.record(v.string(), v.array(v.tuple([v.number(), v.number()]))),
});

export type Distribution = v.InferOutput<typeof distributionSchema>;

/** `setting` is a `Standing.topFive`. Each player counts once, by their best ranked game. */
export const readDistribution = {
  method: 'GET',
  path: '/api/distribution',
  access: 'anyone',
  input: v.object({ setting: leaderboardId }),
  answer: distributionSchema,
} satisfies Endpoint;

/** The base address for the PocketBase SDK, under the server's. */
export const POCKETBASE_PATH = '/pb';
export const LEADERBOARD_CHANGES = 'boards';

/**
 * To follow a leaderboard, `collection(LEADERBOARD_CHANGES).subscribe(topicOf(id), …)` with no token, and read
 * it again at each event and each reconnect. A burst of scores gives one event a second at most.
 */
export function topicOf(id: string): string {
  const bytes = new TextEncoder().encode(id);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
