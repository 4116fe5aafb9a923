// A restore offers a checked folder, and whoever holds the lock on the data swaps it in.
// Every step is one rename, so the next holder can finish what a killed process began.
import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, type Log } from '../log';

export const SET_ASIDE = 'before-restore-';

type Stage = 'checking' | 'offered' | 'accepted' | 'declined' | 'replaced';

export const restoreFolder = (dataDir: string): string => join(dataDir, 'restore');
export const stageFolder = (dataDir: string, stage: Stage): string =>
  join(restoreFolder(dataDir), stage);

export function setAsideName(): string {
  return SET_ASIDE + new Date().toISOString().slice(0, 23).replace(/[T:.]/g, '-');
}

export function isSwapPending(dataDir: string): boolean {
  // In the order of the renames, so that a folder which moves meanwhile is not missed.
  return (['offered', 'accepted'] as const).some((at) => existsSync(stageFolder(dataDir, at)));
}

/** Tells whether there was anything to move. */
export async function move(from: string, to: string): Promise<boolean> {
  if (!existsSync(from)) return false;
  await rename(from, to);
  return true;
}

/** The caller holds the lock, and no PocketBase runs. */
export async function finishSwap(dataDir: string, log: Log): Promise<void> {
  const data = join(dataDir, 'pb_data');
  const accepted = stageFolder(dataDir, 'accepted');
  const replaced = stageFolder(dataDir, 'replaced');
  await move(stageFolder(dataDir, 'offered'), accepted);
  if (!existsSync(accepted)) return;
  try {
    await move(data, replaced);
  } catch (error) {
    // Windows refuses while any program has a file in the folder open.
    await rename(accepted, stageFolder(dataDir, 'declined'));
    return log.warn(`The data could not be set aside for a restore: ${messageOf(error)}`);
  }
  await move(join(replaced, 'backups'), join(accepted, 'backups'));
  await move(replaced, join(dataDir, setAsideName()));
  await rename(accepted, data);
  log.info('A backup was restored.');
}
