import type PocketBase from 'pocketbase';
import type { GameRecord } from '../../lib/engine/record';
import { MAX_BATCH_GAMES } from '../../lib/protocol/sync';
import { list } from '../pocketbase/queries';

export const PAGE_BYTES = 2_000_000;

interface Page {
  games: GameRecord[];
  bytes: number;
  /** Of the page's last game, or 0. */
  lastSeq: number;
  /** Of the page's last game, if more may follow. */
  cutAt?: number;
}

/** The first games that match, in order, up to about `room` bytes and at least one. */
export async function readPage(
  pb: PocketBase,
  wanted: string,
  sort: string,
  room: number,
): Promise<Page> {
  const filter = `${wanted} && removed = false`;
  const sizes = await list<{ seq: number; bytes: number }>(pb, 'game_sizes', MAX_BATCH_GAMES, {
    filter,
    sort,
    fields: 'seq,bytes',
  });
  let [bytes, lastSeq, count] = [0, 0, 0];
  for (; count < sizes.length && bytes < room; count++) {
    bytes += sizes[count].bytes;
    lastSeq = sizes[count].seq;
  }
  const options = { filter, sort, fields: 'record' };
  const rows = count ? await list<{ record: GameRecord }>(pb, 'games', count, options) : [];
  const isCut = count < sizes.length || count === MAX_BATCH_GAMES;
  return {
    games: rows.map(({ record }) => record),
    bytes,
    lastSeq,
    cutAt: isCut ? lastSeq : undefined,
  };
}
