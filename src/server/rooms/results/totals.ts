import type PocketBase from 'pocketbase';
import { nameKey } from '../../../lib/protocol/names';
import { matchOf, type RaceTotal } from '../../../lib/protocol/rooms';
import { isAlias } from '../../groups/pupil-names';
import { first, list, literal, write, type Write } from '../../pocketbase/queries';
import type { SeatResult } from '../messages';

const TOP = 100;
/** Over three a second for a whole race. A seat with more stays out of the totals. */
export const MOST_ANSWERS = 200;

export interface TotalRow extends Omit<RaceTotal, 'guest'> {
  racer: string;
}

const GUEST = 'guest:';

/** What one seat adds to the public totals. */
export interface Addition {
  racer: string;
  username: string;
  score: number;
  solved: number;
}

/** A guest's totals go by name, apart from any account's. */
export function guestRacer(name: string): string {
  return GUEST + nameKey(name);
}

export function isGuestRacer(racer: string): boolean {
  return racer.startsWith(GUEST);
}

function racerOf({ account, name }: SeatResult): string {
  return account?.id ?? guestRacer(name);
}

function totalIn({ total, account, name }: SeatResult): SeatResult['total'] {
  // A pupil whose login has ended, or could not be checked, is seated as a guest.
  if (!account && isAlias(name)) return undefined;
  // A result that an older server left on disk has not been judged yet.
  return total && total.solved <= MOST_ANSWERS ? total : undefined;
}

export function additionsOf(results: SeatResult[]): Addition[] {
  return results.flatMap((result) => {
    const total = totalIn(result);
    if (!total || result.account?.isPublic === false) return [];
    const { score, solved } = total;
    return [{ racer: racerOf(result), username: result.name, score, solved }];
  });
}

/** The database skips a result that it already has, so this can be repeated. */
export function addToTotals(pb: PocketBase, results: SeatResult[]): Promise<void> {
  const writes = results.flatMap((result): Write[] => {
    const { id: entry, account, name } = result;
    const total = totalIn(result);
    const racer = { racer: racerOf(result), guestName: account ? '' : name };
    const body = { entry, matchId: matchOf(result), ...racer, ...total };
    return total ? [{ method: 'POST', collection: 'race_results', body }] : [];
  });
  return write(pb, writes);
}

/** Tells whether a guest has raced under that name. Their later races stay hidden too. */
export async function setGuestHidden(
  pb: PocketBase,
  name: string,
  hidden: boolean,
): Promise<boolean> {
  const filter = `racer = ${literal(guestRacer(name))}`;
  const row = await first<{ id: string }>(pb, 'race_totals', filter);
  if (!row) return false;
  await write(pb, [{ method: 'PATCH', collection: 'race_totals', id: row.id, body: { hidden } }]);
  return true;
}

export function readTotals(pb: PocketBase): Promise<TotalRow[]> {
  return list<TotalRow>(pb, 'race_board', TOP, { filter: 'gamesPlayed > 0', sort: '-score,racer' });
}

/** The top of `stored`, with results that it does not count yet added. */
export function leaderboardOf(stored: TotalRow[], waiting: Addition[]): RaceTotal[] {
  const rows = new Map(stored.map((row) => [row.racer, row]));
  for (const { racer, username, ...added } of waiting) {
    const { score = 0, totalSolved = 0, gamesPlayed = 0 } = rows.get(racer) ?? {};
    rows.set(racer, {
      racer,
      username,
      score: score + added.score,
      totalSolved: totalSolved + added.solved,
      gamesPlayed: gamesPlayed + 1,
    });
  }
  return [...rows.values()]
    .sort((a, b) => b.score - a.score)
    .slice(0, TOP)
    .map(({ racer, username, score, totalSolved, gamesPlayed }) => {
      return { username, score, totalSolved, gamesPlayed, guest: isGuestRacer(racer) };
    });
}
