// Backup and restore through the API of a running PocketBase.
import { createWriteStream, openAsBlob } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ReadableStream } from 'node:stream/web';
import { setTimeout as sleep } from 'node:timers/promises';
import type PocketBase from 'pocketbase';
import { randomId } from '../../lib/engine/new-log';
import { IN_TRANSIT, listBackups } from '../pocketbase/daily-backups';
import type { Database } from '../pocketbase/database';
import { first } from '../pocketbase/queries';

/** PocketBase waits a second before it begins a restore. */
const RESTORE_BEGINS_WITHIN = 5000;
const TIMEOUT = 60 * 60_000;

const longTimeout = (): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(TIMEOUT) });
const newKey = (): string => `${IN_TRANSIT}${randomId()}.zip`;

/** Removes what killed commands left, and waits for a daily backup that is under way. */
async function prepare(pb: PocketBase): Promise<void> {
  for (const { key, madeAt } of await listBackups(pb)) {
    if (key.startsWith(IN_TRANSIT) && Date.now() - madeAt > TIMEOUT) await pb.backups.delete(key);
  }
  const { signal } = longTimeout();
  while (!(await pb.health.check({ signal })).data.canBackup) await sleep(200);
}

export async function saveBackup(pb: PocketBase, file: string): Promise<void> {
  const key = newKey();
  const draft = `${file}.part`;
  await mkdir(dirname(file), { recursive: true });
  await prepare(pb);
  await pb.backups.create(key, longTimeout());
  try {
    const response = await fetch(pb.backups.getDownloadURL(await pb.files.getToken(), key));
    if (!response.ok) throw new Error('PocketBase did not hand over the backup.');
    const body = Readable.fromWeb(response.body as ReadableStream);
    await pipeline(body, createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
    await pb.backups.delete(key);
  }
}

/** PocketBase reports neither end of a restore, so a row that no backup holds is the sign. */
async function waitUntilGone(database: Database, marker: string): Promise<boolean> {
  const startedAt = performance.now();
  while (performance.now() - startedAt < TIMEOUT) {
    await sleep(200);
    await database.supervise();
    const state = await database
      .use(async (pb) => ({
        isIdle: (await pb.health.check()).data.canBackup === true,
        marker: await first(pb, 'settings', `id = '${marker}'`),
      }))
      .catch(() => null);
    if (state?.isIdle && !state.marker) return true;
    if (state?.isIdle && performance.now() - startedAt > RESTORE_BEGINS_WITHIN) break;
  }
  await database.use((pb) => pb.collection('settings').delete(marker));
  return false;
}

/** Saves the present data as `previous`, and then has PocketBase replace it by itself. */
export async function restoreByApi(
  database: Database,
  file: string,
  previous: string,
): Promise<void> {
  const key = newKey();
  await database.use((pb) => saveBackup(pb, previous));
  const marker = await database.use(async (pb) => {
    const form = new FormData();
    form.set('file', await openAsBlob(file, { type: 'application/zip' }), key);
    await pb.backups.upload(form, longTimeout());
    const { id } = await pb.collection('settings').create({ name: 'restoring' });
    await pb.backups.restore(key);
    return id;
  });
  const isRestored = await waitUntilGone(database, marker);
  await database.use((pb) => pb.backups.delete(key));
  if (!isRestored) throw new Error(`PocketBase could not restore ${file}. Nothing was changed.`);
}
