// What opens a profile without the server: a pupil's pictures, or an adult's PIN.
import { weightOf } from '../../protocol/digest';
import { WRONG_TRIES } from '../../protocol/pictures';
import type { DeviceDatabase } from '../database';

type SecretKind = 'pictures' | 'pin';
type Verdict = 'right' | 'wrong' | 'wait' | 'unknown';

interface Secret {
  /** It hides the secret from a glance. With so few choices, no hash would stop a search. */
  hash: number;
  /** The times of the latest wrong tries. */
  wrongAt: number[];
}

const MOST_KEPT = Math.max(...WRONG_TRIES.map(({ most }) => most));

const keyOf = (kind: SecretKind, profileId: string): string => `${kind}/${profileId}`;
const hashOf = (profileId: string, secret: string): number => weightOf(`${profileId}/${secret}`);

async function read(db: DeviceDatabase, key: string): Promise<Secret | undefined> {
  return (await db.cache.get(key))?.value as Secret | undefined;
}

/** It also forgets the wrong tries. */
export async function keepSecret(
  db: DeviceDatabase,
  kind: SecretKind,
  profileId: string,
  secret: string,
): Promise<void> {
  const value: Secret = { hash: hashOf(profileId, secret), wrongAt: [] };
  await db.cache.put({ key: keyOf(kind, profileId), value });
}

export function forgetSecret(
  db: DeviceDatabase,
  kind: SecretKind,
  profileId: string,
): Promise<void> {
  return db.cache.delete(keyOf(kind, profileId));
}

export function noteWrongTries(
  db: DeviceDatabase,
  kind: SecretKind,
  profileId: string,
  times: number[],
): Promise<void> {
  return db.transaction('rw', db.cache, async () => {
    const key = keyOf(kind, profileId);
    const kept = await read(db, key);
    if (!kept) return;
    const wrongAt = [...kept.wrongAt, ...times].slice(-MOST_KEPT);
    await db.cache.put({ key, value: { ...kept, wrongAt } });
  });
}

/** One transaction, so that two tabs share their tries. */
export function trySecret(
  db: DeviceDatabase,
  kind: SecretKind,
  profileId: string,
  secret: string,
  now: number,
): Promise<Verdict> {
  return db.transaction('rw', db.cache, async () => {
    const kept = await read(db, keyOf(kind, profileId));
    if (!kept) return 'unknown';
    // Either way, so that a clock which was far ahead does not cause a wait of years.
    const mustWait = WRONG_TRIES.some(
      ({ most, within }) => kept.wrongAt.filter((at) => Math.abs(now - at) < within).length >= most,
    );
    if (mustWait) return 'wait';
    if (kept.hash === hashOf(profileId, secret)) return 'right';
    await noteWrongTries(db, kind, profileId, [now]);
    return 'wrong';
  });
}
