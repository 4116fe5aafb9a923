// Who a link says that it is from.
import { randomId } from '../../engine/new-log';
import { RIVAL_FORMAT, RIVAL_ID_PREFIX, type RivalRecord } from '../../engine/rival-record';
import { hashOf } from '../../stats/rivals/rivalry';
import type { Repositories } from '../../storage/device-storage';
import { FIRST_PROFILE, type Profile } from '../../storage/profiles/profile';

const KEY_LENGTH = 8;
/** In UTF-16 units. A name of 20 letters with many marks can have twice as many. */
const LONGEST_NAME = 40;

/** A pupil goes by their alias, and a guest by no name. */
export function nameInLinks({ alias, name }: Profile): string {
  const letters = (alias ?? (name === FIRST_PROFILE.name ? '' : name)).match(/\P{M}\p{M}*/gu) ?? [];
  while (letters.join('').length > LONGEST_NAME) letters.pop();
  return letters.join('');
}

/** An account's key follows from its id, so that its devices agree on it before they have synced. */
const accountKey = ({ accountId }: Profile): string | undefined =>
  accountId && hashOf(accountId, KEY_LENGTH);

/** A player has several keys if two profiles that had sent links became one. */
export function isOwnKey(profile: Profile, records: RivalRecord[], key: string): boolean {
  return key === accountKey(profile) || records.some(({ me }) => me === key);
}

/** The key for a player's links, which is made when it is first needed. */
export async function ownKey(repositories: Repositories, profile: Profile): Promise<string> {
  const records = await repositories.rivalRecords(profile.id);
  const keys = records.filter(({ rivalry }) => rivalry === 'key').sort((a, b) => a.at - b.at);
  if (keys.length > 0) return keys[0].me;
  const me = accountKey(profile) ?? randomId(KEY_LENGTH);
  await repositories.addRivalRecord(profile.id, { ...newRivalRecord(), rivalry: 'key', me });
  return me;
}

/** What every rival record begins with. */
export function newRivalRecord(id = randomId()): Pick<RivalRecord, 'format' | 'id' | 'at'> {
  return { format: RIVAL_FORMAT, id: RIVAL_ID_PREFIX + id, at: Date.now() };
}
