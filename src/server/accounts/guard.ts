import { setTimeout as sleep } from 'node:timers/promises';
import type { Account } from '../../lib/protocol/account';
import { nameKey } from '../../lib/protocol/names';
import { Refused } from '../failure';
import type { LimitStore } from '../limits';
import type { User } from './users';

const MINUTE = 60_000;
const WINDOW = 15 * MINUTE;
/** Only wrong guesses count. */
const GUESSES = { atOneNameFromOneAddress: 10, atOneName: 50 };
/** Past this many, an address's wrong guesses are answered slowly. Its right ones are not. */
export const QUICK_WRONG_GUESSES = 1000;
const SLOW_ANSWER = 2000;
export const WRONG_CARDS_A_MINUTE = 100;
export const SIGN_UPS_AN_HOUR = 3000;
/** An edit counts once, and once more for each preference in it. */
export const EDITS_A_MINUTE = 3000;

export function refusePupil(account: Account): void {
  if (account.pupil) throw new Refused('forbidden', 'not-for-pupils');
}

/** Runs `create`, which counts as `count` sign-ups unless it fails. */
export async function limitSignUps<T>(
  limits: LimitStore,
  address: string,
  create: () => Promise<T>,
  count = 1,
): Promise<T> {
  const key = `sign-up/${address}`;
  if (!(await limits.take(key, SIGN_UPS_AN_HOUR, 60 * MINUTE, count))) {
    throw new Refused('too-many', 'too-many-sign-ups');
  }
  try {
    return await create();
  } catch (error) {
    await limits.giveBack(key, count);
    throw error;
  }
}

export async function limitEdits(limits: LimitStore, id: string, count: number): Promise<void> {
  if (await limits.take(`edit/${id}`, EDITS_A_MINUTE, MINUTE, count)) return;
  throw new Refused('too-many', 'too-many-edits');
}

export interface TryCounter {
  key: string;
  most: number;
  within: number;
}

/**
 * Runs `check`, which gives undefined for a wrong try, and only such a try stays counted. It is
 * counted before the check, so that tries sent all at once are limited too.
 */
export async function limitWrongTries<T>(
  limits: LimitStore,
  counters: TryCounter[],
  refusal: () => Refused,
  check: () => Promise<T | undefined>,
): Promise<T | undefined> {
  const taken: string[] = [];
  try {
    for (const { key, most, within } of counters) {
      if (!(await limits.take(key, most, within))) throw refusal();
      taken.push(key);
    }
    const found = await check();
    if (found === undefined) taken.length = 0;
    return found;
  } finally {
    await Promise.all(taken.map((key) => limits.giveBack(key)));
  }
}

interface Guess {
  secret: 'password' | 'code';
  /** An account, or a name that none has. */
  at: User | string;
  address: string;
}

/** Runs `check`, which gives undefined for a wrong guess, unless there were too many of those. */
export async function limitGuesses<T>(
  limits: LimitStore,
  { secret, at, address }: Guess,
  check: () => Promise<T | undefined>,
): Promise<T | undefined> {
  // A new password or code has not been guessed at, so its count starts again at every address.
  const owner = typeof at === 'string' ? `name/${nameKey(at)}` : `user/${at.id}/${at.revision}`;
  const target = `guess/${secret}/${owner}`;
  const counters = [
    { key: `${target}/${address}`, most: GUESSES.atOneNameFromOneAddress, within: WINDOW },
    { key: target, most: GUESSES.atOneName, within: WINDOW },
  ];
  const refusal = (): Refused => new Refused('too-many', 'too-many-guesses');
  const found = await limitWrongTries(limits, counters, refusal, check);
  if (found === undefined) await slowDown(limits, address);
  return found;
}

/** A right card always works, so that one child's guessing cannot shut a school out. */
export async function countWrongCard(limits: LimitStore, address: string): Promise<void> {
  await slowDown(limits, address);
  if (await limits.take(`card/${address}`, WRONG_CARDS_A_MINUTE, MINUTE)) return;
  throw new Refused('too-many', 'too-many-wrong-codes');
}

/** An address has only a few guesses under way at once, so a wait limits how many it can make. */
async function slowDown(limits: LimitStore, address: string): Promise<void> {
  if (await limits.take(`guesser/${address}`, QUICK_WRONG_GUESSES, WINDOW)) return;
  await sleep(SLOW_ANSWER, null, { ref: false });
}
