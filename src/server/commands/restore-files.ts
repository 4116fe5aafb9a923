import { existsSync, statSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { consoleLog } from '../log';
import { takeLock } from '../pocketbase/lock';
import { readAddress, stateOf } from '../pocketbase/source';
import { finishSwap, isSwapPending, move, stageFolder } from '../pocketbase/swap';
import type { ServerSettings } from '../settings';

const TIMEOUT = 60_000;

/** Where this is false, the running PocketBase has to restore by itself. */
export async function canSwapFiles({ external, dataDir }: ServerSettings): Promise<boolean> {
  if (external) return false;
  const folder = statSync(dataDir);
  const data = statSync(join(dataDir, 'pb_data'), { throwIfNoEntry: false }) ?? folder;
  // No rename crosses disks.
  if (data.dev !== folder.dev) return false;
  if ((await stateOf(await readAddress(dataDir))) === 'gone') return true;
  // The server could not open the files of another user.
  if (data.uid !== (process.getuid?.() ?? data.uid)) return false;
  // A server that takes no lock is of the first release, and would not make way.
  const lock = await takeLock(dataDir, 'pocketbase');
  await lock?.close();
  return lock === null;
}

/** Waits for the running server to swap an offered folder in, or does so where none runs. */
export async function awaitSwap(dataDir: string, timeout = TIMEOUT): Promise<void> {
  const giveUpAt = performance.now() + timeout;
  while (isSwapPending(dataDir)) {
    const lock = await takeLock(dataDir, 'pocketbase');
    if (lock) {
      return finishSwap(dataDir, { ...consoleLog, info() {} }).finally(() => lock.close());
    }
    if (performance.now() > giveUpAt) {
      const outcome = (await move(
        stageFolder(dataDir, 'offered'),
        stageFolder(dataDir, 'declined'),
      ))
        ? 'Stop it, and restore again. Nothing was changed.'
        : 'The restore ends when it goes on, or at the next start.';
      throw new Error(`The process that holds ${dataDir} does not respond. ${outcome}`);
    }
    await sleep(50);
  }
}

/** Makes the checked folder `data` the server's. */
export async function restoreBySwap(dataDir: string, data: string): Promise<void> {
  await rename(data, stageFolder(dataDir, 'offered'));
  await awaitSwap(dataDir);
  if (existsSync(stageFolder(dataDir, 'declined'))) {
    throw new Error(
      `${join(dataDir, 'pb_data')} could not be moved. Close the programs that use it, and restore again. Nothing was changed.`,
    );
  }
}
