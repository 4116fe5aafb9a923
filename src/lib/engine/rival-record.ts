// What happened in a rivalry. Like a game's record it never changes, and it syncs in the same way.
// It is apart from the games that it tells of, so that removing one of them changes no tally.
import * as v from 'valibot';
import { integer, recordIdSchema, settingsSchema } from './record-schema';
import { text, wholeNumber } from './schema';

/** Above a game's, so that an app or a server that knows no rivals leaves such a record alone. */
export const RIVAL_FORMAT = 2;
export const RIVAL_ID_PREFIX = 'rival-';
export const MAX_PERCENT = 9999;
const MAX_ROUNDS = 1_000_000;

const count = wholeNumber(0, MAX_ROUNDS);
const seed = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/));

/** Stands for a player in links. It is no secret, and proves nothing. */
export const playerKeySchema = v.pipe(v.string(), v.regex(/^[a-z0-9]{8}$/));

const scoreSchema = v.strictObject({
  score: integer,
  stats: v.pipe(v.record(text(40), integer), v.maxEntries(8)),
  /** The rules' sort key. */
  key: v.nullable(integer),
  /** Of the player's usual score. Only a fair round has it. */
  percent: v.optional(wholeNumber(0, MAX_PERCENT)),
});
const dealSchema = v.strictObject({
  game: text(40),
  version: wholeNumber(1, 1000),
  settings: settingsSchema,
  seed,
});
const personSchema = v.strictObject({ name: text(40), avatar: text(40) });

const common = {
  format: v.literal(RIVAL_FORMAT),
  id: v.pipe(recordIdSchema, v.startsWith(RIVAL_ID_PREFIX)),
  at: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  me: playerKeySchema,
};
/** `series` counts the rivalries that these two have begun. */
const ofRivalry = { ...common, rival: playerKeySchema, series: wholeNumber(1, MAX_ROUNDS) };

/** The player has put this key in a link. */
const keySchema = v.strictObject({ ...common, rivalry: v.literal('key') });

/** The player began a round's game. A copy with `mine` follows when that game ends. */
const trySchema = v.strictObject({
  ...ofRivalry,
  rivalry: v.literal('try'),
  deal: dealSchema,
  /** Set if the player goes first. Each side numbers the games that it sends. */
  number: v.optional(count),
  /** Set if the rival went first. */
  theirs: v.optional(scoreSchema),
  /** Set if the game came in a challenge link. */
  person: v.optional(personSchema),
  /** Set in a fair round. It is null while the player has no usual score. */
  usual: v.optional(v.nullable(integer)),
  mine: v.optional(scoreSchema),
});

/** What a reply link said, as its receiver sees it. */
const replySchema = v.strictObject({
  ...ofRivalry,
  rivalry: v.literal('reply'),
  person: personSchema,
  /** Rises with all that the sender does, which tells a late link from the latest. */
  revision: count,
  /** Of all the rounds in which the sender went second. */
  totals: v.strictObject({ won: count, lost: count, drawn: count }),
  /** The latest of those rounds. */
  last: v.optional(
    v.strictObject({ seed, game: text(40), mine: scoreSchema, theirs: scoreSchema }),
  ),
  /** The highest number among the receiver's games that the sender has played. */
  answered: count,
  /** The game that the sender has played first. `code` is that game as a challenge. */
  offer: v.optional(
    v.strictObject({ number: count, deal: dealSchema, theirs: scoreSchema, code: text(1500) }),
  ),
  hasEnded: v.boolean(),
});

const endSchema = v.strictObject({ ...ofRivalry, rivalry: v.literal('end') });

export const rivalRecordSchema = v.variant('rivalry', [
  keySchema,
  trySchema,
  replySchema,
  endSchema,
]);

export type Score = v.InferOutput<typeof scoreSchema>;
export type Person = v.InferOutput<typeof personSchema>;
export type TryRecord = v.InferOutput<typeof trySchema>;
export type ReplyRecord = v.InferOutput<typeof replySchema>;
export type RivalRecord = v.InferOutput<typeof rivalRecordSchema>;

const outline = v.object({
  format: v.literal(RIVAL_FORMAT),
  rivalry: v.picklist(['key', 'try', 'reply', 'end']),
});

/** Tells it from a game, and checks no more. A kind that was added since is not one. */
export function isRivalRecord(record: unknown): record is RivalRecord {
  return v.is(outline, record);
}
