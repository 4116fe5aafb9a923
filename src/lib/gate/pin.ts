// A PIN keeps a child out of an adult's profile on one device. No server hears of it.
import { plainDigits } from '../engine/digits';
import { t } from '../locales/text';
import type { DeviceDatabase } from '../storage/database';
import { handToGuest } from '../storage/profiles/hand-over';
import type { Profile } from '../storage/profiles/profile';
import { forgetSecret, keepSecret, trySecret } from '../storage/profiles/secrets';
import { CallFailure } from '../sync/engine/api';
import { logOut } from '../sync/engine/linking';

function refusal(sentence: string): CallFailure {
  return new CallFailure('bad-input', sentence, 'pin');
}

export async function setPin(db: DeviceDatabase, profileId: string, typed: string): Promise<void> {
  const pin = plainDigits(typed);
  if (!/^\d{4,8}$/.test(pin)) throw refusal(t('A PIN has 4 to 8 digits.'));
  await keepSecret(db, 'pin', profileId, pin);
}

export async function checkPin(
  db: DeviceDatabase,
  profileId: string,
  typed: string,
  now: number,
): Promise<void> {
  const verdict = await trySecret(db, 'pin', profileId, plainDigits(typed), now);
  if (verdict === 'wrong') throw refusal(t('That is not the PIN.'));
  if (verdict === 'wait') {
    throw refusal(t('Too many wrong tries. Wait a while, or log out and use your password.'));
  }
}

/** For a forgotten PIN. The login goes with it, so a child gains nothing. Gives the guest. */
export function giveUpPin(db: DeviceDatabase, profileId: string): Promise<Profile> {
  return handToGuest(db, async () => {
    await logOut(db, profileId);
    await forgetSecret(db, 'pin', profileId);
  });
}
