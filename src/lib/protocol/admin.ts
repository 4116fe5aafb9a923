import * as v from 'valibot';
import { text, wholeNumber } from '../engine/schema';
import { passwordSchema } from './account';
import { leaderboardRowSchema } from './leaderboards';
import { done, type Endpoint } from './endpoint';
import { knownNameSchema } from './names';
import { raceMatchSchema } from './rooms';
import { serverInfoSchema } from './server-info';

const playerSchema = v.object({
  name: v.string(),
  avatar: v.string(),
  hidden: v.boolean(),
  /** One page of the player's entries: hidden ones, general leaderboards, and then the leaderboards of deals. */
  scores: v.array(
    v.object({
      ...v.omit(leaderboardRowSchema, ['rank']).entries,
      hidden: v.boolean(),
      isGeneral: v.boolean(),
    }),
  ),
  more: v.boolean(),
});

export type ModeratedPlayer = v.InferOutput<typeof playerSchema>;

/** `field` is a key of that game's `Rules.adminSettings`. */
export const setAdminSetting = {
  method: 'POST',
  path: '/api/admin/governed',
  access: 'admin',
  input: v.object({ game: text(40), field: text(40), value: v.number('number-missing') }),
  answer: serverInfoSchema,
} satisfies Endpoint;

export const setSignUp = {
  method: 'POST',
  path: '/api/admin/sign-up',
  access: 'admin',
  input: v.object({ open: v.boolean() }),
  answer: serverInfoSchema,
} satisfies Endpoint;

export const findPlayer = {
  method: 'POST',
  path: '/api/admin/player',
  access: 'admin',
  input: v.object({ name: knownNameSchema, page: v.optional(wholeNumber(1, 10_000), 1) }),
  answer: playerSchema,
} satisfies Endpoint;

/** Ends the player's sessions. It is refused for another admin's account. */
export const resetPassword = {
  method: 'POST',
  path: '/api/admin/password',
  access: 'admin',
  input: v.object({ name: knownNameSchema, password: passwordSchema }),
  answer: done,
} satisfies Endpoint;

export const hideName = {
  method: 'POST',
  path: '/api/admin/hide-name',
  access: 'admin',
  input: v.object({ name: knownNameSchema, hidden: v.boolean() }),
  answer: done,
} satisfies Endpoint;

/** Takes a guest's name off the totals of live races. */
export const hideGuest = { ...hideName, path: '/api/admin/hide-guest' } satisfies Endpoint;

/** The player's next best game takes its place. */
export const hideScore = {
  method: 'POST',
  path: '/api/admin/hide-score',
  access: 'admin',
  input: v.object({
    entry: v.pipe(v.string(), v.regex(/^[a-z0-9]{1,40}$/, 'not-a-score')),
    hidden: v.boolean(),
  }),
  answer: done,
} satisfies Endpoint;

/** The newest races behind the running totals, or the newest of one guest or account. */
export const findMatches = {
  method: 'POST',
  path: '/api/admin/matches',
  access: 'admin',
  input: v.object({ name: v.optional(knownNameSchema) }),
  answer: v.object({ matches: v.array(raceMatchSchema) }),
} satisfies Endpoint;

/** Takes a whole race out of the totals, or puts it back. Its players keep it in their histories. */
export const removeMatch = {
  method: 'POST',
  path: '/api/admin/remove-match',
  access: 'admin',
  input: v.object({ match: text(40), removed: v.boolean() }),
  answer: done,
} satisfies Endpoint;
