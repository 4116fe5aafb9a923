// Whoever leaves a live game, or loses the signal, is not there when its record and result come.
import { collectGames } from '../protocol/rooms';
import { storage } from '../storage/device-storage';
import { readLocal, writeLocal } from '../storage/local';
import { keepResult } from './room-results.svelte';
import { server } from './server.svelte';

const STORAGE_KEY = 'owed-games';
const HELD_FOR = 7 * 86_400_000;
const MOST_PENDING = 100;
const SHORTEST_WAIT = 5000;

interface Received {
  /** Also true where no record will come by this way. */
  hasRecord?: boolean;
  hasResult?: boolean;
}

interface PendingRecord extends Received {
  match: string;
  /** The seat's. */
  key: string;
  name?: string;
  profileId: string;
  since: number;
}

let retry: ReturnType<typeof setTimeout> | undefined;

function pending(): PendingRecord[] {
  return (readLocal<PendingRecord[]>(STORAGE_KEY) ?? []).filter(
    ({ since }) => Date.now() - since < HELD_FOR,
  );
}

/** Call as a game begins, since a closing page cannot be trusted to write. */
export function notePending(entry: Omit<PendingRecord, 'since'>): void {
  const others = pending().filter(({ match, key }) => match !== entry.match || key !== entry.key);
  writeLocal(STORAGE_KEY, [...others, { ...entry, since: Date.now() }].slice(-MOST_PENDING));
}

export function noteReceived(match: string, key: string, received: Received): void {
  const open = pending()
    .map((entry) =>
      entry.match === match && entry.key === key ? { ...entry, ...received } : entry,
    )
    .filter(({ hasRecord, hasResult }) => !hasRecord || !hasResult);
  writeLocal(STORAGE_KEY, open);
}

async function collect({ match, key, name = '', profileId }: PendingRecord): Promise<void> {
  const { games, result } = await server.call(collectGames, { match, key });
  const { hasProfile, saveGame } = await storage.open();
  const settle = (): void => noteReceived(match, key, { hasRecord: true, hasResult: true });
  // A player who was removed from this device takes their games along.
  if (!(await hasProfile(profileId))) return settle();
  for (const record of games) await saveGame(profileId, record);
  if (result) keepResult(profileId, { result, name });
  // A result is never held later than a record.
  if (games.length > 0) settle();
  else if (result) noteReceived(match, key, { hasResult: true });
}

/** A game may still be running, so this asks again, ever more rarely. It never rejects. */
export async function collectPending(): Promise<void> {
  for (const entry of pending()) await collect(entry).catch(() => undefined);
  clearTimeout(retry);
  const newest = pending().at(-1);
  if (newest)
    retry = setTimeout(collectPending, SHORTEST_WAIT + Math.abs(Date.now() - newest.since) / 4);
}
