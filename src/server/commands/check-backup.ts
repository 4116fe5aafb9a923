import { existsSync } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { consoleLog, messageOf } from '../log';
import { obtainPocketBase } from '../pocketbase/binary';
import { upsertSuperuser, newSuperuser, startChild, type Launch } from '../pocketbase/child';
import { clientFor } from '../pocketbase/queries';
import { readAddress } from '../pocketbase/source';
import { stageFolder } from '../pocketbase/swap';
import type { ServerSettings, Superuser } from '../settings';
import { unzip } from './zip';

const FIRST_MIGRATION = '1700000001_accounts.js';
/** PocketBase ends a query after this long. */
const LONGEST_QUERY = 180_000;

/** SQLite's header states the size of the file: https://sqlite.org/fileformat.html */
async function checkSize(database: string): Promise<void> {
  if (!existsSync(database)) throw new Error('it holds no data.db');
  const file = await open(database);
  const [{ size }, { buffer: header }] = await Promise.all([
    file.stat(),
    file.read(Buffer.alloc(100), 0, 100, 0),
  ]).finally(() => file.close());
  if (!header.includes('SQLite format 3')) throw new Error('its data.db is not a database');
  if (size < header.readUInt16BE(16) * header.readUInt32BE(28)) {
    throw new Error('its data.db is cut short');
  }
}

/** Starts a PocketBase on the copy, which also applies the migrations that it lacks. */
async function checkByServing(launch: Launch, superuser: Superuser): Promise<void> {
  const startedAt = Date.now();
  await upsertSuperuser(launch, superuser);
  const child = await startChild(launch);
  try {
    const pb = clientFor(child.url);
    await pb.collection('_superusers').authWithPassword(superuser.email, superuser.password);
    const ask = async (query: string): Promise<string> => {
      const signal = AbortSignal.timeout(LONGEST_QUERY);
      const request = { method: 'POST', body: { query }, signal };
      return (await pb.send<{ rows: string[][] }>('/api/sql', request)).rows[0][0];
    };
    const migratedAt = Number(
      await ask(`SELECT applied / 1000 FROM _migrations WHERE file = '${FIRST_MIGRATION}'`),
    );
    if (migratedAt >= startedAt && migratedAt <= Date.now()) {
      throw new Error('its data is of another app');
    }
    // The checksums have covered the file, and a full check of a large one would take too long.
    if ((await ask('PRAGMA quick_check(1)')) !== 'ok') throw new Error('its data.db is damaged');
  } finally {
    await child.stop();
  }
}

/** Null where PocketBase runs elsewhere and no binary is to be had here. */
function binaryFor(settings: ServerSettings): Promise<string | null> {
  return obtainPocketBase(settings, consoleLog).catch((error: unknown) => {
    if (!settings.external) throw error;
    consoleLog.warn('With no PocketBase here, only the size and the checksums are checked.');
    return null;
  });
}

/** Gives a folder with the backup's data, which has been seen to work. */
export async function unpackAndCheck(
  settings: ServerSettings,
  file: string,
  lock: FileHandle,
): Promise<string> {
  const dataDir = stageFolder(settings.dataDir, 'checking');
  const data = join(dataDir, 'pb_data');
  function refuse(cause: NodeJS.ErrnoException): never {
    const reason = messageOf(cause).replace(/\s+/g, ' ').replace(/\.$/, '');
    let problem = `${file} is not a whole Pocketwits backup: ${reason}.`;
    if (cause.syscall) problem = `${file} could not be unpacked: ${reason}.`;
    if (cause.code === 'ENOSPC' || reason.includes('disk is full')) {
      problem = `The disk that holds ${settings.dataDir} has no room to unpack ${file}.`;
    }
    throw new Error(`${problem} Nothing was changed.`, { cause });
  }

  await unzip(file, data).catch(refuse);
  await checkSize(join(data, 'data.db')).catch(refuse);
  const binary = await binaryFor(settings);
  const superuser = (await readAddress(settings.dataDir))?.superuser ?? newSuperuser();
  if (binary) await checkByServing({ binary, dataDir, lock }, superuser).catch(refuse);
  return data;
}
