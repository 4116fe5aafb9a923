import * as v from 'valibot';
import {
  ENDINGS,
  MAX_DURATION,
  MAX_INPUTS,
  ORIGINS,
  RECORD_FORMAT,
  type GameRecord,
  type Settings,
} from './record';
import { text, wholeNumber } from './schema';

const LAST_MS_OF_YEAR_9998 = 253_370_764_799_999;

/** Of the settings, of the statistics, and of a list in the settings. It is far above what games use. */
const MAX_FIELDS = 64;

export const integer = v.pipe(v.number(), v.safeInteger());
const gameTime = wholeNumber(0, MAX_DURATION);

// Both count before they look inside, so that a huge value costs little to refuse.
function listOf<T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<T[]> {
  const isShort = (value: unknown): boolean => Array.isArray(value) && value.length <= most;
  return v.pipe(v.custom<T[]>(isShort), v.array(item));
}

function fieldsOf<T>(field: v.GenericSchema<T>): v.GenericSchema<Record<string, T>> {
  const hasFew = (value: unknown): boolean =>
    typeof value === 'object' && Object.keys(value ?? {}).length <= MAX_FIELDS;
  return v.pipe(v.custom<Record<string, T>>(hasFew), v.record(text(40), field));
}

const round = v.strictObject({
  at: gameTime,
  took: gameTime,
  right: v.boolean(),
  subject: text(40),
  expected: v.nullable(integer),
  given: v.nullable(integer),
  fact: v.optional(text(8)),
});

export const recordIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/));

export const settingsSchema = fieldsOf<Settings[string]>(
  v.union([
    text(40),
    integer,
    v.boolean(),
    listOf(text(40), MAX_FIELDS),
    listOf(integer, MAX_FIELDS),
  ]),
);

/** The shape alone. `verify` checks that the result follows from the inputs. */
export const recordSchema: v.GenericSchema<GameRecord> = v.strictObject({
  format: v.literal(RECORD_FORMAT),
  id: recordIdSchema,
  game: text(40),
  version: wholeNumber(1, 1000),
  settings: settingsSchema,
  seed: v.pipe(v.string(), v.regex(/^[a-z0-9-]{0,40}$/)),
  seat: wholeNumber(0, 63),
  origin: v.picklist(ORIGINS),
  startedAt: wholeNumber(0, LAST_MS_OF_YEAR_9998),
  utcOffset: wholeNumber(-24 * 60, 24 * 60),
  ending: v.picklist(ENDINGS),
  duration: gameTime,
  inputs: listOf(
    v.strictTuple([gameTime, wholeNumber(0, 63), v.union([integer, text(16)])]),
    MAX_INPUTS,
  ),
  pauses: listOf(gameTime, MAX_INPUTS),
  result: v.strictObject({
    score: integer,
    stats: fieldsOf(integer),
    rounds: listOf(round, MAX_INPUTS),
  }),
});
