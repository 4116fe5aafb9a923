// What an account holds, apart from the records themselves.
import type PocketBase from 'pocketbase';
import { isRemoved, type Mark } from '../../lib/protocol/marks';
import { first, list, literal } from '../pocketbase/queries';

/** PocketBase limits the length of a filter. */
const IDS_IN_A_FILTER = 40;

type StoredMark = [id: string, revision: number, replaced: 0 | 1, deal: string, startedAt: number];

/** Filters that between them find these games of a player. */
export function filtersFor(player: string, ids: string[]): string[] {
  const filters: string[] = [];
  for (let start = 0; start < ids.length; start += IDS_IN_A_FILTER) {
    const wanted = ids.slice(start, start + IDS_IN_A_FILTER).map((id) => `gameId = ${literal(id)}`);
    filters.push(`player = ${literal(player)} && (${wanted.join(' || ')})`);
  }
  return filters;
}

/** The revision of each of `ids` that the account holds. */
export async function revisionsOf(
  pb: PocketBase,
  player: string,
  ids: string[],
): Promise<Map<string, number>> {
  const revisions = new Map<string, number>();
  for (const filter of filtersFor(player, ids)) {
    const rows = await list<{ gameId: string; revision: number }>(pb, 'game_sizes', ids.length, {
      filter,
    });
    for (const { gameId, revision } of rows) revisions.set(gameId, revision);
  }
  return revisions;
}

export async function marksOf(pb: PocketBase, player: string): Promise<Mark[]> {
  const row = await first<{ marks: StoredMark[] }>(pb, 'game_marks', `id = ${literal(player)}`);
  return (row?.marks ?? []).map(([id, revision, replaced, dealBoard, startedAt]) => ({
    id,
    revision,
    replaced: replaced === 1,
    ...(dealBoard && isRemoved({ revision }) && { attempt: { dealBoard, startedAt } }),
  }));
}
