// What clients send to rooms. Every optional field is an addition to the Math Race protocol.
import * as v from 'valibot';
import { plainDigits } from '../engine/digits';
import { MAX_DURATION, type GameRecord } from '../engine/record';
import { recordSchema, settingsSchema } from '../engine/record-schema';
import { text, wholeNumber } from '../engine/schema';
import { noInput, type Endpoint } from './endpoint';
import { avatarSchema, knownNameSchema } from './names';
import { roomCodeIn } from './rooms-code';
import { MOST_TEAMS, optionsSchema } from './rooms-options';
import { roomResultSchema } from './rooms-result';

const NO_CODE = 'room-code-missing';
const NO_NUMBER = 'answer-not-a-number';

const count = wholeNumber(0, 1_000_000);

/** Text that holds no code passes, and names a room that is not found. */
const roomId = v.pipe(
  v.union([v.string(), v.pipe(v.number(), v.integer(NO_CODE))], NO_CODE),
  v.transform(String),
  v.nonEmpty(NO_CODE),
  v.maxLength(500, NO_CODE),
  v.transform((typed) => roomCodeIn(typed) ?? ''),
);

const token = text(2000);
/** A secret of the client's own making. Only it takes the seat back. */
export const keySchema = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/));

const visitor = {
  username: knownNameSchema,
  key: v.optional(keySchema),
  /** Makes the seat an account's, under the account's name. */
  token: v.optional(token),
  avatar: v.optional(avatarSchema),
  utcOffset: v.optional(wholeNumber(-24 * 60, 24 * 60)),
  /** The client saves its own record of a duel, so the server does not store one that it doubts. */
  keepsRecord: v.optional(v.boolean()),
};

const joining = v.object({
  roomId,
  ...visitor,
  /** The newest version of each game's rules that the client has. */
  versions: v.optional(v.pipe(v.record(text(40), count), v.maxEntries(100))),
});

const answer = v.pipe(
  v.union([v.number(), text(40)], NO_NUMBER),
  v.transform((given) => (typeof given === 'string' ? plainDigits(given) : given)),
  v.check((given) => typeof given === 'number' || /^[+-]?\d+(\.\d+)?$/.test(given), NO_NUMBER),
  v.transform(Number),
);

const stamps = {
  /** Rises with every input of a game, so that one sent twice counts once. */
  seq: v.optional(count),
  /** The problem that the input was meant for. */
  index: v.optional(count),
};

export const CLIENT_EVENTS = {
  'join-room': joining,
  'start-game': v.object({ roomId }),
  'submit-answer': v.object({ roomId, answer, ...stamps }),
  'end-game': v.object({ roomId }),

  play: v.object({
    roomId,
    /** Null only reports the time. */
    input: v.nullable(v.union([v.number(), text(16)])),
    /** The game time on the device, in a duel. */
    at: v.optional(wholeNumber(0, MAX_DURATION)),
    ...stamps,
  }),
  ready: v.object({ roomId }),
  watch: v.object({ roomId, watching: v.boolean() }),
  'remove-player': v.object({ roomId, username: knownNameSchema, block: v.optional(v.boolean()) }),
  configure: v.object({ roomId, settings: settingsSchema, options: v.optional(optionsSchema) }),
  'set-level': v.object({ roomId, level: text(40) }),
  'set-team': v.object({ roomId, username: knownNameSchema, team: wholeNumber(0, MOST_TEAMS - 1) }),
  rematch: v.object({ roomId }),
  'leave-room': v.object({ roomId }),
  'watch-lobby': v.object({ token }),
  'watch-groups': v.object({ token }),
};

export type ClientEvent = keyof typeof CLIENT_EVENTS;
export type Sent<E extends ClientEvent> = v.InferInput<(typeof CLIENT_EVENTS)[E]>;
export type Received<E extends ClientEvent> = v.InferOutput<(typeof CLIENT_EVENTS)[E]>;

export const createRoom = {
  method: 'POST',
  path: '/api/rooms/create',
  access: 'anyone',
  input: v.object({
    ...visitor,
    game: v.optional(text(40)),
    settings: v.optional(settingsSchema),
    options: v.optional(optionsSchema),
    listed: v.optional(v.boolean(), false),
    /** Left out, guests count unless the creator only watches. */
    countGuests: v.optional(v.boolean()),
    /** The creator shows the room on a big screen, and does not play. */
    watching: v.optional(v.boolean(), false),
  }),
  answer: v.object({ roomId: v.string() }),
} satisfies Endpoint;

export const joinRoom = {
  method: 'POST',
  path: '/api/rooms/join',
  access: 'anyone',
  input: joining,
  answer: v.object({
    roomId: v.string(),
    players: v.array(
      v.object({ username: v.string(), score: v.number(), solvedCount: v.number() }),
    ),
  }),
} satisfies Endpoint;

/** The record and the result for someone who missed the end of `match`. They wait for a week. */
export const collectGames = {
  method: 'POST',
  path: '/api/rooms/collect',
  access: 'anyone',
  input: v.object({ match: text(40), key: keySchema }),
  answer: v.object({ games: v.array(recordSchema), result: v.optional(roomResultSchema) }),
} satisfies Endpoint;

const totalSchema = v.object({
  username: v.string(),
  score: v.number(),
  totalSolved: v.number(),
  gamesPlayed: v.number(),
  guest: v.boolean(),
});
export type RaceTotal = v.InferOutput<typeof totalSchema>;

export const raceLeaderboard = {
  method: 'GET',
  path: '/api/leaderboard',
  access: 'anyone',
  input: noInput,
  answer: v.array(totalSchema),
} satisfies Endpoint;

/** A race as an admin sees it. It lists only the seats that entered the totals. */
export const raceMatchSchema = v.object({
  match: v.string(),
  /** Milliseconds since 1970, or null for a race that was stored without its date. */
  endedAt: v.nullable(v.number()),
  removed: v.boolean(),
  seats: v.array(
    v.object({ username: v.string(), guest: v.boolean(), score: v.number(), solved: v.number() }),
  ),
});
export type RaceMatch = v.InferOutput<typeof raceMatchSchema>;

/** A live game's id is its match and its seat. */
export function matchOf({ id }: Pick<GameRecord, 'id'>): string {
  return id.split('-')[0];
}
