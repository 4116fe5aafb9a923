// One sync:
//   1. `pushMarks` for the games that were removed or put back here, if there are any.
//   2. `push` the outbox, if it has anything.
//   3. `pull` until `more` is false. With nothing new, this is the only request.
//   4. If the last page has `marks`, merge them, and `pushMarks` for those that the server lacks.
//   5. If the last digest differs from the device's, reconcile: `listIds`, then `fetchGames` for what
//      the device lacks and `push` for what the server lacks.
import * as v from 'valibot';
import type { GameRecord } from '../engine/record';
import { recordIdSchema } from '../engine/record-schema';
import { accountSchema } from './account';
import { membershipSchema } from './assignments';
import { figuresSchema, noInput, type Endpoint } from './endpoint';
import { markSchema } from './marks';
import { adminSettingsSchema } from './server-info';

/** In one push, one fetch, or one page of a pull. */
export const MAX_BATCH_GAMES = 200;
/** What the app puts in one push. The server parses a body at once, and live rooms wait meanwhile. */
export const APP_PUSH_GAMES = 60;
/** Of one record as JSON. The largest legal record is smaller. */
export const MAX_RECORD_BYTES = 4_000_000;
/** Of a push's body. Past it the whole request gets `too-large`, so split batches by size too. */
export const MAX_PUSH_BYTES = 10_000_000;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const digest = v.pipe(v.string(), v.maxLength(40));
const tooMany = `batch-too-large?count=${MAX_BATCH_GAMES}`;

/** The server has verified it. It may be of a newer format or rules version than this app. */
const storedRecord = v.custom<GameRecord>((value) => v.is(v.object({ id: recordIdSchema }), value));

const refusalSchema = v.object({
  /** Its place in the batch, for a record that has no usable id. */
  index: count,
  id: v.nullable(v.string()),
  /** `shape`, `replay` or `too-large`. */
  fault: v.string(),
  /** A sentence in English. */
  reason: v.string(),
  /** The same as a code, which `failureText` words. An older server sends none. */
  code: v.optional(v.string()),
  figures: v.optional(figuresSchema),
});
export type Refusal = v.InferOutput<typeof refusalSchema>;

/**
 * Idempotent: the first record to arrive under an id stays, and a repeat is named as stored. So is
 * a removed game, which stays removed. Only an imported copy gives way, to its original.
 */
export const push = {
  method: 'POST',
  path: '/api/games/push',
  access: 'player',
  input: v.object({ games: v.pipe(v.array(v.unknown()), v.maxLength(MAX_BATCH_GAMES, tooMany)) }),
  answer: v.object({
    accountId: v.string(),
    stored: v.array(v.string()),
    refused: v.array(refusalSchema),
    /** Newer than this server. Keep them in the outbox. */
    waiting: v.array(v.string()),
    /** Stored games that no public leaderboard takes, if any. Here `reason` is a code. */
    unranked: v.optional(v.array(v.object({ id: v.string(), reason: v.string() }))),
  }),
} satisfies Endpoint;

/**
 * Merges marks into the account's. Send each with its record if the device has it: the server may
 * never have had the game, or have lost it to a restored backup. Idempotent, in any order.
 */
export const pushMarks = {
  method: 'POST',
  path: '/api/games/marks',
  access: 'player',
  input: v.object({
    marks: v.pipe(
      v.array(v.object({ ...markSchema.entries, record: v.optional(v.unknown()) })),
      v.maxLength(MAX_BATCH_GAMES, tooMany),
    ),
  }),
  answer: v.object({
    accountId: v.string(),
    /** The account holds these ids, each with this mark or a later one. */
    stored: v.array(v.string()),
    /** Not applied: the account is full, or the game is put back and the server has no record. */
    lacking: v.array(v.string()),
  }),
} satisfies Endpoint;

/** Rival records go only to a caller that asks, since any other takes every record for a game. */
const wantsRivals = v.optional(v.boolean());

export const pull = {
  method: 'POST',
  path: '/api/games/pull',
  access: 'player',
  input: v.object({
    /** From the last pull, or 0. */
    cursor: count,
    /**
     * `digestOf` the profile's games that are not in the outbox, removed ones included. If the
     * server's is the same, it sends no games, so a device does not download what it has uploaded.
     */
    digest: v.optional(digest),
    /** `digestOfMarks` of the profile's marks. An app that knows no marks leaves it out. */
    marksDigest: v.optional(digest),
    rivals: wantsRivals,
  }),
  answer: v.object({
    /** Never a removed one. */
    games: v.array(storedRecord),
    /** Always keep it: after a restored backup it is lower than the one that was sent. */
    cursor: count,
    more: v.boolean(),
    /** Of all the account's ids, removed ones included. Compare it once `more` is false. */
    digest: v.string(),
    /** All the account's marks. Only on the last page, and only if `marksDigest` differs. */
    marks: v.optional(v.array(markSchema)),
    account: accountSchema,
    governed: adminSettingsSchema,
    /** On every page, and absent for an account that is in no group. */
    groups: v.optional(v.array(membershipSchema)),
    /** Replaces a token that is getting old. */
    token: v.optional(v.pipe(v.string(), v.nonEmpty())),
  }),
} satisfies Endpoint;

/** Every id that the account holds, removed ones included. */
export const listIds = {
  method: 'GET',
  path: '/api/games/ids',
  access: 'player',
  input: noInput,
  answer: v.object({ accountId: v.string(), ids: v.array(v.string()) }),
} satisfies Endpoint;

/** Large games may fill an answer early, so ask again until none comes. A removed one never does. */
export const fetchGames = {
  method: 'POST',
  path: '/api/games/fetch',
  access: 'player',
  input: v.object({
    ids: v.pipe(v.array(recordIdSchema), v.maxLength(MAX_BATCH_GAMES, tooMany)),
    rivals: wantsRivals,
  }),
  answer: v.object({ accountId: v.string(), games: v.array(storedRecord) }),
} satisfies Endpoint;
