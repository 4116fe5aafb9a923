import { existsSync } from 'node:fs';
import { rm, type FileHandle } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { postponePortChoice } from '../http/listen';
import { noteSavedBackup } from '../pocketbase/daily-backups';
import { takeLock } from '../pocketbase/lock';
import { isSwapPending, restoreFolder, setAsideName } from '../pocketbase/swap';
import type { ServerSettings } from '../settings';
import { restoreByApi, saveBackup } from './backup-api';
import { unpackAndCheck } from './check-backup';
import { awaitSwap, canSwapFiles, restoreBySwap } from './restore-files';
import { pruneSetAside, zipSetAside } from './set-aside';
import { requireData, withDatabase } from './with-database';

const timestamp = (): string => new Date().toISOString().slice(0, 19).replace(/[T:]/g, '-');

export async function backUp(settings: ServerSettings, to?: string): Promise<string> {
  requireData(settings);
  const file = resolve(to ?? `pocketwits-${timestamp()}.zip`);
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name.`);
  await withDatabase(settings, (database) => database.use((pb) => saveBackup(pb, file)));
  await noteSavedBackup(settings.dataDir);
  return `Saved ${file}`;
}

/** Waits a moment, since the PocketBase of a killed restore outlives it briefly. */
async function takeRestoreLock(dataDir: string): Promise<FileHandle> {
  for (let tries = 0; tries < 20; tries++) {
    const lock = await takeLock(dataDir, 'restore');
    if (lock) return lock;
    await sleep(50);
  }
  throw new Error(`Another restore of ${dataDir} is under way. Nothing was changed.`);
}

/** Gives where the replaced data is, if there was any. */
async function replaceData(
  settings: ServerSettings,
  file: string,
  data: string,
): Promise<string | null> {
  const { dataDir } = settings;
  if (await canSwapFiles(settings)) {
    await restoreBySwap(dataDir, data);
    return zipSetAside(dataDir);
  }
  await rm(data, { recursive: true });
  const previous = join(dataDir, `${setAsideName()}.zip`);
  await withDatabase(settings, (database) => restoreByApi(database, file, previous));
  return previous;
}

export async function restore(settings: ServerSettings, from: string): Promise<string> {
  const { dataDir } = settings;
  const file = resolve(from);
  if (!existsSync(file)) throw new Error(`${file} does not exist.`);
  const lock = await takeRestoreLock(dataDir);
  const cleanUp = async (): Promise<void> => {
    if (!isSwapPending(dataDir)) await rm(restoreFolder(dataDir), { recursive: true, force: true });
  };
  try {
    // An earlier restore may have been killed at any step.
    await awaitSwap(dataDir);
    await cleanUp();

    const data = await unpackAndCheck(settings, file, lock);
    await postponePortChoice(settings);
    const previous = await replaceData(settings, file, data);
    await pruneSetAside(dataDir);
    return `Restored ${file}${previous ? `\nThe data that it replaced is in ${previous}` : ''}`;
  } finally {
    await cleanUp().finally(() => lock.close());
  }
}
