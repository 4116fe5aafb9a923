// Whether this device asks for anything before a profile opens. Every device reads this, so it is small.
import type { AnswerOf } from '../../protocol/endpoint';
import type { readTiles } from '../../protocol/group-logins';
import type { DeviceDatabase } from '../database';

export const GROUP_DEVICE_KEY = 'group-device';

/** The code of the device's link, and the tiles as of the last sync. */
export type GroupDevice = AnswerOf<typeof readTiles> & { code: string };

export interface Locks {
  device?: GroupDevice;
  /** The ids of the profiles that have a PIN. */
  pins: string[];
}

export async function groupDeviceOf(db: DeviceDatabase): Promise<GroupDevice | undefined> {
  return (await db.cache.get(GROUP_DEVICE_KEY))?.value as GroupDevice | undefined;
}

export async function locksOf(db: DeviceDatabase): Promise<Locks> {
  const keys = await db.cache.where('key').startsWith('pin/').primaryKeys();
  return { device: await groupDeviceOf(db), pins: keys.map((key) => key.split('/')[1]) };
}
