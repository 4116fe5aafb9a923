import { countPlayed, findOrCreateProfile } from '../profiles/choose-profile';
import type { DeviceDatabase } from '../database';
import { bindWithRetry, type Bound } from './bind';

const RETRIED = { countPlayed, findOrCreateProfile };

/** For the form that asks a player's name. */
export function profileRepository(db: DeviceDatabase): Bound<typeof RETRIED> {
  return bindWithRetry(db, RETRIED);
}
