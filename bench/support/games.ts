import type PocketBase from 'pocketbase';
import { range } from '../../src/lib/engine/random';
import type { GameRecord } from '../../src/lib/engine/record';
import { Decisions } from '../../src/server/admin/policy';
import { rowFor, storeRows, type GamesTableRow } from '../../src/server/sync/store';
import { readSettings } from '../../src/server/settings';
import { calculeteRecord } from '../../src/testing/records';
import { startServerProcess, type ServerProcess } from '../../src/testing/server-process';

const NO_DECISIONS = new Decisions([], readSettings({}));

/** Ranked 60 s games of Calculete, each with its own seed and about 25 answers. */
export function minuteGames(count: number, name = 'game'): GameRecord[] {
  return range(1, count).map((game) => calculeteRecord(`${name}${game}`, 1500 + (game % 1000)));
}

/** The row that the server would write. */
export function rowOf(player: string, record: GameRecord): GamesTableRow {
  return rowFor(player, record, NO_DECISIONS);
}

export function inBatches<T>(items: T[], size: number): T[][] {
  const starts = range(0, Math.ceil(items.length / size) - 1).map((batch) => batch * size);
  return starts.map((start) => items.slice(start, start + size));
}

/** Writes `batches` as the server does, but straight to PocketBase, `atOnce` at a time. */
export async function storeStraight(
  pb: PocketBase,
  batches: GamesTableRow[][],
  atOnce: number,
): Promise<void> {
  const queue = batches.values();
  async function writeQueue(): Promise<void> {
    for (const batch of queue) await storeRows({ use: (work) => work(pb) }, batch);
  }
  await Promise.all(range(1, atOnce).map(writeQueue));
}

/** Runs `work` with the built server in processes of its own, and then removes its data. */
export async function withServer<T>(work: (server: ServerProcess) => Promise<T>): Promise<T> {
  const server = await startServerProcess({ built: true });
  try {
    return await work(server);
  } finally {
    await server.stop();
  }
}
