import type PocketBase from 'pocketbase';
import { Refused } from '../failure';
import type { LimitStore } from '../limits';
import { first, literal } from '../pocketbase/queries';
import type { Quota } from './store';

/** Removed games count too, since their ids and records stay. */
export const QUOTA: Quota = { mostGames: 250_000, mostBytes: 2_000_000_000 };
/** A device gets all of an account's marks in one answer. */
export const MOST_MARKS = 50_000;
/** What one account may send, repeats and refusals included. A mark counts as a game. */
export const HOURLY = { games: 200_000, bytes: 1_000_000_000 };
const HOUR = 3_600_000;

export function accountFull(): Refused {
  return new Refused('account-full', 'account-full');
}

/** An account's totals only grow, so an account that is not full now has had no game turned away. */
export async function isFull(pb: PocketBase, player: string): Promise<boolean> {
  const reached = `games >= ${QUOTA.mostGames} || bytes >= ${QUOTA.mostBytes}`;
  return (await first(pb, 'ledgers', `id = ${literal(player)} && (${reached})`)) !== undefined;
}

export async function countUpload(
  limits: LimitStore,
  player: string,
  unit: keyof typeof HOURLY,
  amount: number,
): Promise<void> {
  if (await limits.take(`upload ${unit} ${player}`, HOURLY[unit], HOUR, Math.max(amount, 1)))
    return;
  throw new Refused('too-many', 'too-many-uploads');
}
