import * as v from 'valibot';

/**
 * One call of the HTTP API. The input of a GET is its query, and that of any other call its JSON
 * body. A success is 200 with JSON that fits `answer`. Anything else that does not fit
 * `failureSchema`, such as a captive portal's page or half a body, means "no answer".
 */
export interface Endpoint<
  Input extends v.GenericSchema = v.GenericSchema,
  Answer extends v.GenericSchema = v.GenericSchema,
> {
  method: 'GET' | 'POST';
  path: string;
  /** Who may call. All but `anyone` send `Authorization: Bearer <token>`. */
  access: 'anyone' | 'optional' | 'player' | 'admin';
  input: Input;
  answer: Answer;
}

export type InputOf<E extends Endpoint> = v.InferInput<E['input']>;
export type AnswerOf<E extends Endpoint> = v.InferOutput<E['answer']>;

export const noInput = v.object({});
export const done = v.object({ done: v.literal(true) });

export const FAILURE_STATUS = {
  'bad-input': 400,
  'wrong-password': 400,
  'wrong-code': 400,
  /** The provider did not confirm the login. */
  'provider-refused': 400,
  /** The account exists. Ask for a login, and keep everything. */
  'token-expired': 401,
  forbidden: 403,
  'sign-up-closed': 403,
  'not-found': 404,
  'name-taken': 409,
  /** Another request changed the account's password or recovery code at the same moment. */
  conflict: 409,
  'room-full': 409,
  'already-started': 409,
  /** The room plays rules that this client lacks. */
  'needs-update': 409,
  /** Deleted, or missing from a restored backup. Stop syncing, and keep the games. */
  'account-gone': 410,
  'too-large': 413,
  'too-many': 429,
  /** The account holds all the games that it may. Keep them in the outbox. */
  'account-full': 429,
  /** The server runs but its database does not. Try again later. */
  unavailable: 503,
} as const;

export type FailureCode = keyof typeof FAILURE_STATUS;

export const figuresSchema = v.record(v.string(), v.union([v.string(), v.number()]));

export const failureSchema = v.object({
  /** A sentence for the player, in English. */
  error: v.string(),
  /** A `FailureCode`, or one that a newer server added. */
  code: v.string(),
  /** Finer than `code`: a key of `locales/failures.ts`, or one that a newer server added. */
  reason: v.optional(v.string()),
  /** The values in the reason's sentence. */
  figures: v.optional(figuresSchema),
  /** The input field that the sentence belongs beside. */
  field: v.optional(v.string()),
});
