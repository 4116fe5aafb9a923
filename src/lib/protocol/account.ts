import * as v from 'valibot';
import { done, noInput, type Endpoint } from './endpoint';
import { avatarSchema, knownNameSchema, nameSchema } from './names';

export const MIN_PASSWORD_LENGTH = 8;
/** The limit of bcrypt, as PocketBase applies it. */
const MAX_PASSWORD_BYTES = 71;
export const MAX_PREFERENCES = 200;
/** Of one value, as JSON. */
const MAX_PREFERENCE_LENGTH = 16_000;
const MAX_PREFERENCE_DEPTH = 100;
/** Of a password or code that is only compared. */
const MAX_TYPED_LENGTH = 1000;

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}

/** Normalised, since keyboards differ in how they spell an accented letter. */
const typedPassword = v.pipe(
  v.string('password-missing'),
  v.maxLength(MAX_TYPED_LENGTH, 'password-too-long'),
  v.normalize(),
);

export const passwordSchema = v.pipe(
  typedPassword,
  v.check(
    (password) => [...password].length >= MIN_PASSWORD_LENGTH,
    `password-too-short?count=${MIN_PASSWORD_LENGTH}`,
  ),
  v.maxBytes(MAX_PASSWORD_BYTES, 'password-too-long'),
);

/** Left out by an account that has no password. */
const currentPassword = v.optional(typedPassword, '');

/** A field's name may end in a player's own words, such as the name of a saved custom game. */
const preferencesSchema = v.pipe(
  v.record(
    v.pipe(v.string(), v.regex(/^\P{Cc}{1,80}$/u, 'preference-name')),
    v.pipe(
      v.unknown(),
      v.check(
        (value) =>
          nestsWithin(value, MAX_PREFERENCE_DEPTH) &&
          JSON.stringify(value ?? null).length <= MAX_PREFERENCE_LENGTH,
        'preference-too-large',
      ),
    ),
  ),
  v.maxEntries(MAX_PREFERENCES, `too-many-preferences?count=${MAX_PREFERENCES}`),
);

export const accountSchema = v.object({
  id: v.string(),
  name: v.string(),
  avatar: v.string(),
  /** Only the fields that some device has sent. A removed one is null. */
  preferences: v.record(v.string(), v.unknown()),
  /** False once the player has left the public leaderboards. */
  listed: v.boolean(),
  /** Whether an admin took this name off the leaderboards. */
  hidden: v.boolean(),
  admin: v.boolean(),
  /** False for an account made through a provider, until it sets one. */
  hasPassword: v.boolean(),
  /** Set for an account that a group's leaders manage. Outside the group it goes by `alias`. */
  pupil: v.optional(v.object({ alias: v.string() })),
});

export const sessionSchema = v.object({
  token: v.pipe(v.string(), v.nonEmpty()),
  account: accountSchema,
});

/** The server keeps only a hash of the code, so it is shown this once. */
export const sessionWithCodeSchema = v.object({
  ...sessionSchema.entries,
  recoveryCode: v.string(),
});

export type Account = v.InferOutput<typeof accountSchema>;
export type AccountSession = v.InferOutput<typeof sessionSchema>;
export type SessionWithCode = v.InferOutput<typeof sessionWithCodeSchema>;

/** What a new account takes from the profile that made it. */
export const firstProfile = {
  avatar: v.optional(avatarSchema, 'fox'),
  preferences: v.optional(preferencesSchema, {}),
};

export const signUp = {
  method: 'POST',
  path: '/api/account/sign-up',
  access: 'anyone',
  input: v.object({ name: nameSchema, password: passwordSchema, ...firstProfile }),
  answer: sessionWithCodeSchema,
} satisfies Endpoint;

/** An unknown name and a wrong password both give `wrong-password`. */
export const logIn = {
  method: 'POST',
  path: '/api/account/log-in',
  access: 'anyone',
  input: v.object({ name: knownNameSchema, password: typedPassword }),
  answer: sessionSchema,
} satisfies Endpoint;

/** Sets a new password, spends the code and ends every other session. */
export const recover = {
  method: 'POST',
  path: '/api/account/recover',
  access: 'anyone',
  input: v.object({
    name: knownNameSchema,
    code: v.pipe(
      v.string('recovery-code-missing'),
      v.maxLength(MAX_TYPED_LENGTH, 'recovery-code-too-long'),
    ),
    password: passwordSchema,
  }),
  answer: sessionWithCodeSchema,
} satisfies Endpoint;

/** Send only what changed. Each field, and each preference, keeps the last value to arrive. */
export const editAccount = {
  method: 'POST',
  path: '/api/account/edit',
  access: 'player',
  input: v.object({
    name: v.optional(nameSchema),
    avatar: v.optional(avatarSchema),
    listed: v.optional(v.boolean()),
    preferences: v.optional(preferencesSchema),
  }),
  answer: accountSchema,
} satisfies Endpoint;

/** Every earlier token expires, so keep the one in the answer. */
export const changePassword = {
  method: 'POST',
  path: '/api/account/password',
  access: 'player',
  input: v.object({ currentPassword, password: passwordSchema }),
  answer: sessionSchema,
} satisfies Endpoint;

/** Replaces a recovery code that was lost. */
export const renewRecoveryCode = {
  method: 'POST',
  path: '/api/account/recovery-code',
  access: 'player',
  input: v.object({ currentPassword }),
  answer: v.object({ recoveryCode: v.string() }),
} satisfies Endpoint;

/** Ends every token of the account, the caller's too. */
export const logOutEverywhere = {
  method: 'POST',
  path: '/api/account/log-out-everywhere',
  access: 'player',
  input: noInput,
  answer: done,
} satisfies Endpoint;

export const deleteAccount = {
  method: 'POST',
  path: '/api/account/delete',
  access: 'player',
  input: v.object({ currentPassword }),
  answer: done,
} satisfies Endpoint;

export const readAccount = {
  method: 'GET',
  path: '/api/account',
  access: 'player',
  input: noInput,
  answer: accountSchema,
} satisfies Endpoint;
