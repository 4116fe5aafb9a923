import type { DeviceDatabase } from './database';

/** Starts the key of every copy of a server's answer. */
export const REMOTE_PREFIX = 'remote:';

export async function readCache(db: DeviceDatabase, key: string): Promise<unknown> {
  return (await db.cache.get(key))?.value;
}

/** A full disk costs only the shortcut, so a failure is ignored. */
export async function writeCache(db: DeviceDatabase, key: string, value: unknown): Promise<void> {
  await db.cache.put({ key, value }).catch(() => undefined);
}

/** Keeps a dated value. A new key also clears those under `prefix` that are over `maxAge` older. */
export async function cacheWithExpiry(
  db: DeviceDatabase,
  prefix: string,
  key: string,
  value: { at: number },
  maxAge: number,
): Promise<void> {
  const isNew = (await db.cache.update(prefix + key, { value })) === 0;
  if (!isNew) return;
  await db.cache.put({ key: prefix + key, value });
  await db.cache
    .where('key')
    .startsWith(prefix)
    .and((row) => value.at - (row.value as typeof value).at > maxAge)
    .delete();
}
