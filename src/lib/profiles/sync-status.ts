import { plural, t } from '../locales/text';
import type { SyncSummary } from '../storage/profiles/links';
import type { Progress } from '../sync/engine/sync-run';

/** Fewer games move too fast for a count to be read. */
const BACKLOG = 20;

function progressText({ direction, done, total }: Progress): string {
  return direction === 'up'
    ? plural(total, 'Uploading {done} of {count} game', 'Uploading {done} of {count} games', {
        done,
      })
    : plural(total, 'Fetching {done} of {count} game', 'Fetching {done} of {count} games', {
        done,
      });
}

/** `summary` is undefined until the database has answered. */
export function statusOf(summary: SyncSummary | undefined, progress: Progress | null): string {
  const { link, waiting = 0, refused = 0 } = summary ?? {};
  if (!link?.token || link.halt === 'account-gone') return t('Saved on this device');
  if (link.halt && waiting === 0) return t('Log in to sync');
  if (link.halt)
    return plural(waiting, 'Log in to sync {count} game', 'Log in to sync {count} games');
  if (progress?.profileId === link.profileId && progress.total >= BACKLOG) {
    return progressText(progress);
  }
  if (waiting > 0 && link.isFull) {
    return plural(
      waiting,
      'The account is full. {count} game stays on this device',
      'The account is full. {count} games stay on this device',
    );
  }
  if (waiting > 0) return plural(waiting, '{count} game waiting', '{count} games waiting');
  if (!link.hasSynced) return t('Saved on this device');
  if (refused === 0) return t('Synced');
  return plural(refused, 'Synced, but for {count} game', 'Synced, but for {count} games');
}
