import { systemClock } from '../engine/clock';
import { errors } from '../errors/errors.svelte';
import { isStorageFailure } from '../errors/storage-failure';
import type { DeviceDatabase } from '../storage/database';
import { storage } from '../storage/device-storage';
import { activeLinks } from '../storage/profiles/links';
import { CallFailure } from './engine/api';
import { Scheduler } from './engine/scheduler';
import { Syncer, type Lock } from './engine/syncer';
import { collectPending } from './pending-records';
import { transfer } from './progress.svelte';
import { saveAdminSettings, server } from './server.svelte';

const webLock: Lock = (work) => navigator.locks.request('pocketwits.sync', work);

interface Engine {
  syncer: Syncer;
  scheduler: Scheduler;
}

let engine: Engine | undefined;

/** The network and the disk get another try, so only a bug is worth reporting. */
function reportBug(error: unknown): void {
  if (!(error instanceof CallFailure) && !isStorageFailure(error)) errors.report(error);
}

function createEngine(db: DeviceDatabase): Engine {
  const syncer = new Syncer({
    db,
    call: server.call,
    // Plain HTTP has no Web Locks.
    lock: 'locks' in navigator ? webLock : undefined,
    onProgress: (progress) => (transfer.progress = progress),
    onAdminSettings: saveAdminSettings,
    onFailure: reportBug,
  });
  return { syncer, scheduler: new Scheduler(db, syncer, systemClock) };
}

/** Syncs once, and tells whether nothing failed. */
export async function syncToEnd(): Promise<boolean> {
  const { use } = await storage.open();
  const failures = await (engine ??= use(createEngine)).syncer.sync();
  return failures.length === 0;
}

/** Starts a sync, and tells whether any profile has a login that works. */
async function requestSync(): Promise<boolean> {
  const { use } = await storage.open();
  (engine ??= use(createEngine)).scheduler.request();
  return (await use(activeLinks)).length > 0;
}

export function syncNow(): void {
  // A sync brings the admin's settings along. Without a login they must be asked for.
  void requestSync()
    .catch(reportBug)
    .then((hasLogin) => (hasLogin ? undefined : server.check()));
  void collectPending();
}

/** Call once, after the first paint. */
export function startSync(): void {
  // `navigator.onLine` is wrong in both directions, so it is never asked.
  addEventListener('online', syncNow);
  document.addEventListener('visibilitychange', () => document.hidden || syncNow());
  syncNow();
}
