import { coalesce } from '../../engine/coalesce';
import type { AdminSettings } from '../../protocol/server-info';
import type { DeviceDatabase } from '../../storage/database';
import { forgetGroupCopies } from '../../storage/group-copies';
import { activeLinks, isActive, type ActiveAccountLink } from '../../storage/profiles/links';
import { groupDeviceOf } from '../../storage/profiles/locks';
import { CallFailure, type Call } from './api';
import { pushEdits } from './profile-merge';
import { reconcile, pullChanges } from './pull';
import { Uploader } from './push';
import { SyncRun, Superseded, type Progress } from './sync-run';

/** Runs `work` once no other tab is running its own. */
export type Lock = <T>(work: () => Promise<T>) => Promise<T>;

export interface SyncerOptions {
  db: DeviceDatabase;
  call: Call;
  /** Without one, two tabs may send the same request, which the server takes only once. */
  lock?: Lock;
  /** Null when a run has ended. */
  onProgress?: (progress: Progress | null) => void;
  onAdminSettings?: (adminSettings: AdminSettings) => void;
  onFailure?: (error: unknown) => void;
}

const noLock: Lock = (work) => work();

/** Syncs every profile of one device that is logged in. */
export class Syncer {
  constructor(private readonly options: SyncerOptions) {}

  /** Runs once, after any run that is under way. It gives what went wrong, and never rejects. */
  readonly sync: () => Promise<unknown[]> = coalesce(async () => {
    const failures = await this.#syncAll().catch((error: unknown) => [error]);
    for (const failure of failures) this.options.onFailure?.(failure);
    return failures;
  });

  async #syncAll(): Promise<unknown[]> {
    const { db, onProgress, lock = noLock } = this.options;
    const links = await db.withRetry(() => activeLinks(db));
    const device = await groupDeviceOf(db);
    if (links.length === 0 && !device) return [];
    return lock(async () => {
      const failures: unknown[] = [];
      for (const { profileId } of links) {
        const link = await db.links.get(profileId);
        if (isActive(link)) await this.#syncProfile(link).catch((error) => failures.push(error));
        onProgress?.(null);
      }
      if (device) {
        const { refreshGroupDevice } = await import('./group-device');
        await refreshGroupDevice(db, this.options.call, device.code, failures.length === 0).catch(
          (error) => failures.push(error),
        );
      }
      return failures;
    });
  }

  async #syncProfile(link: ActiveAccountLink): Promise<void> {
    const { db, call, onProgress, onAdminSettings } = this.options;
    const run = new SyncRun(db, link, call, (progress) => onProgress?.(progress));
    try {
      await pushEdits(run);
      const uploader = new Uploader(run);
      await uploader.send();
      const { agrees, adminSettings } = await pullChanges(run);
      onAdminSettings?.(adminSettings);
      if (!agrees) await reconcile(run);
      if (!agrees || run.hasQueued) await uploader.send();
      await uploader.finish();
      if (!link.hasSynced) await run.commit(link.account.id, (now) => void (now.hasSynced = true));
    } catch (error) {
      if (error instanceof Superseded) return;
      const halt = error instanceof CallFailure && error.code;
      if (halt !== 'token-expired' && halt !== 'account-gone') throw error;
      const halted = await db.links
        .where({ profileId: link.profileId })
        .and(({ token }) => token === run.link.token)
        .modify({ halt, groups: undefined });
      if (halted > 0) await forgetGroupCopies(db, link.profileId);
    }
  }
}
