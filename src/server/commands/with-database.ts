import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { consoleLog } from '../log';
import { Database } from '../pocketbase/database';
import { sourceFor } from '../pocketbase/source';
import { isSwapPending } from '../pocketbase/swap';
import type { ServerSettings } from '../settings';

/** Keeps a command that runs in the wrong folder from making an empty database there. */
export function requireData({ external, dataDir }: ServerSettings): void {
  if (external || existsSync(join(dataDir, 'pb_data')) || isSwapPending(dataDir)) return;
  throw new Error(`There is no Pocketwits data in ${dataDir}. Set DATA_DIR to the server's.`);
}

/** Uses the running server's PocketBase, or starts one for as long as `work` takes. */
export async function withDatabase<T>(
  settings: ServerSettings,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  let problem = '';
  const quiet = { info: () => {}, warn: (message: string) => (problem = message) };
  const database = new Database(sourceFor(settings, consoleLog), quiet);
  try {
    await database.supervise();
    if (!database.isUp) throw new Error(problem);
    return await work(database);
  } catch (error) {
    if ((await database.outage()) !== 'disk-full') throw error;
    throw new Error(`The disk that holds ${settings.dataDir} is full.`, { cause: error });
  } finally {
    await database.close();
  }
}
