import { setTimeout as sleep } from 'node:timers/promises';
import { health } from '../lib/protocol/server-info';
import { readStatus } from '../lib/protocol/status';
import type { Api } from './http/api';
import { lastBackupAt } from './pocketbase/daily-backups';
import { freeBytes } from './pocketbase/disk';
import type { Services } from './services';

/** A usual start ends within this. One that obtains PocketBase must not hold a monitor up. */
const START_TIMEOUT = 5000;

/** `ready` resolves once the first attempt to start PocketBase has ended. */
export function registerStatus(api: Api, services: Services, ready: Promise<void>): void {
  const { database, settings } = services;
  let started: Promise<void> | undefined;

  api.handle(health, async () => {
    await (started ??= Promise.race([ready, sleep(START_TIMEOUT, undefined, { ref: false })]));
    const reason = await database.outage();
    return reason ? { sync: false, reason } : { sync: true };
  });

  api.handle(readStatus, async () => {
    const backupAt = await database.use((pb) => lastBackupAt(pb, settings.dataDir));
    return {
      outage: await database.outage(),
      backupAge: backupAt && Math.max(0, Date.now() - backupAt),
      freeBytes: settings.external ? null : await freeBytes(settings.dataDir),
      ...services.roomFigures(),
      waitingRequests: database.waiting,
    };
  });
}
