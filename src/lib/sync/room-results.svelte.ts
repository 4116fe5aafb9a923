// The results of live games that this device keeps, since their rooms do not last.
import type { RoomResult } from '../protocol/rooms-result';
import { readLocal, writeLocal } from '../storage/local';

const MOST_KEPT = 30;

export interface KeptResult {
  result: RoomResult;
  /** What this device's player was called in the room. */
  name: string;
}

let writes = $state(0);

export function isHostOf({ result, name }: KeptResult): boolean {
  return result.hosts.includes(name);
}

/** The newest first. It is reactive. */
export function keptResults(profileId: string): KeptResult[] {
  void writes;
  return readLocal<KeptResult[]>(`room-results.${profileId}`) ?? [];
}

/** Keeps the last result, and older ones only of rooms that this player hosted. */
export function keepResult(profileId: string, added: KeptResult): KeptResult {
  // It has pupils' names, which must not outlast the pupils.
  if (added.result.groupId) return added;
  const before = keptResults(profileId);
  const known = before.find(({ result }) => result.match === added.result.match);
  if (known) return known;
  const kept = [added, ...before]
    .sort((a, b) => b.result.endedAt - a.result.endedAt)
    .filter((entry, index) => index === 0 || isHostOf(entry));
  writeLocal(`room-results.${profileId}`, kept.slice(0, MOST_KEPT));
  writes += 1;
  return added;
}
