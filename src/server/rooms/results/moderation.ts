// What an admin sees of the races behind the running totals.
import type PocketBase from 'pocketbase';
import type { RaceMatch } from '../../../lib/protocol/rooms';
import { list, literal, write, type Write } from '../../pocketbase/queries';
import { guestRacer, isGuestRacer } from './totals';

const MOST_MATCHES = 25;
const SEATS_IN_A_MATCH = 40;
const MOST_ROWS = MOST_MATCHES * SEATS_IN_A_MATCH;

interface SeatRow {
  id: string;
  matchId: string;
  endedAt: number;
  racer: string;
  username: string;
  score: number;
  solved: number;
  removed: boolean;
}

function matchFrom(rows: SeatRow[]): RaceMatch {
  const [{ matchId, endedAt, removed }] = rows;
  const seats = rows.map(({ username, racer, score, solved }) => {
    return { username, guest: isGuestRacer(racer), score, solved };
  });
  return { match: matchId, endedAt: endedAt || null, removed, seats };
}

/** The newest matches, or with a `name` the newest in which a guest or account of that name raced. */
export async function recentMatches(pb: PocketBase, name?: string): Promise<RaceMatch[]> {
  const filter = name ? `racer = ${literal(guestRacer(name))} || username = ${literal(name)}` : '';
  const newest = await list<Pick<SeatRow, 'matchId'>>(pb, 'race_seats', MOST_ROWS, {
    filter,
    sort: '-position',
    fields: 'matchId',
  });
  const ids = [...new Set(newest.map(({ matchId }) => matchId))].slice(0, MOST_MATCHES);
  if (ids.length === 0) return [];
  const rows = await list<SeatRow>(pb, 'race_seats', MOST_ROWS, {
    filter: ids.map((id) => `matchId = ${literal(id)}`).join(' || '),
    sort: '-score,position',
  });
  const matches = ids.map((id) => rows.filter(({ matchId }) => matchId === id));
  return matches.filter((seats) => seats.length > 0).map(matchFrom);
}

/**
 * Takes a whole match out of the running totals, or puts it back. Its players keep it in their
 * histories. Tells whether there is such a match.
 */
export async function setMatchRemoved(
  pb: PocketBase,
  match: string,
  removed: boolean,
): Promise<boolean> {
  const collection = 'race_results';
  const filter = `matchId = ${literal(match)}`;
  const rows = await list<Pick<SeatRow, 'id'>>(pb, collection, SEATS_IN_A_MATCH, { filter });
  const writes = rows.map(({ id }): Write => {
    return { method: 'PATCH', collection, id, body: { removed } };
  });
  await write(pb, writes);
  return rows.length > 0;
}
