import 'fake-indexeddb/auto';
import type { Page } from '@playwright/test';
import { randomId } from '../../src/lib/engine/new-log';
import { range } from '../../src/lib/engine/random';
import type { GameLog, GameRecord } from '../../src/lib/engine/record';
import { ALL_RULES } from '../../src/lib/games/rules';
import { DeviceDatabase } from '../../src/lib/storage/database';
import { addGames } from '../../src/lib/storage/games';
import { FIRST_PROFILE } from '../../src/lib/storage/profiles/profile';
import { playedRecord } from '../../src/testing/records';
import { SAMPLES } from '../../src/testing/samples';

/** A game that bots played, with the sample settings at `index`. */
export function sampleGame(game: string, seed: string, fields: Partial<GameLog> = {}, index = 0) {
  const rules = ALL_RULES.findLast(({ id }) => id === game);
  if (!rules) throw new Error(`There is no game ${game}`);
  const { settings, bot } = SAMPLES[game];
  const bots = range(1, rules.seats(settings[index])).map(bot);
  return playedRecord(rules, settings[index], seed, bots, fields);
}

/**
 * Writes games straight into the guest's history, for the page's next load. Each further copy is
 * `spacing` ms older. The page must be one that opens the database.
 */
export async function plantGames(
  page: Page,
  records: GameRecord[],
  { copies = 1, spacing = 0 } = {},
) {
  const scratch = new DeviceDatabase(randomId());
  await addGames(scratch, FIRST_PROFILE.id, records, 'server');
  const [rows, stored] = await Promise.all([scratch.games.toArray(), scratch.records.toArray()]);
  await scratch.delete();

  await page.evaluate(async (json) => {
    const { rows, stored, copies, spacing } = JSON.parse(json);
    while (!(await indexedDB.databases()).some(({ name }) => name === 'pocketwits'));
    const opening = indexedDB.open('pocketwits');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction(['games', 'records', 'outbox'], 'readwrite');
    for (let copy = 0; copy < copies; copy++) {
      for (const [index, row] of rows.entries()) {
        const id = copy ? `${row.id}-${copy}` : row.id;
        const startedAt = row.startedAt - copy * spacing;
        const record = { ...stored[index].record, id, startedAt };
        transaction.objectStore('games').add({ ...row, id, startedAt });
        transaction.objectStore('records').add({ ...stored[index], id, record });
        transaction.objectStore('outbox').add({ profileId: row.profileId, id });
      }
    }
    await new Promise((resolve, reject) => {
      transaction.addEventListener('complete', resolve);
      transaction.addEventListener('abort', reject);
    });
    opening.result.close();
  }, JSON.stringify({ rows, stored, copies, spacing }));
}
