import * as v from 'valibot';
import type { GameRecord } from '../../engine/record';
import { verify } from '../../engine/verify';
import { ALL_RULES } from '../../games/rules';
import { DEFAULT_PREFERENCES, type Preferences } from '../../ui/preferences';
import { profileCalled } from '../profiles/choose-profile';
import { keysOf, type DeviceDatabase } from '../database';
import { addGames } from '../games';
import { isNameless, type Profile } from '../profiles/profile';
import { listProfiles, setAvatar, updatePreferences } from '../profiles/profiles';
import { restoreGames, takeBackImport } from '../removal';
import { saveUnfinished } from '../unfinished';
import { CODE_UNSAVED } from '../profiles/unsaved-code';
import type { Header } from './format';
import { newPausedGames, newRivalRecords, outlineSchema, relationsOf } from './inspect';
import { readExport, type OnProgress } from './read';

/** What the player said to the preview. */
export interface Answer {
  isOwn: boolean;
  /** Whether games that the profile has removed come back. */
  restoresRemoved?: boolean;
}

export interface Imported {
  added: number;
  /** Unranked copies that gave way to their originals. An undo leaves these ranked. */
  ranked: number;
  paused: number;
  hasRivalries: boolean;
  /** Games that were left out, since they are malformed or do not follow from their moves. */
  damaged: number;
  undo: Undo;
}

type Undo = () => Promise<void>;

/** The length of a language tag that BCP 47 asks programs to allow for. */
const LONGEST_TAG = 35;

function isPreference([field, value]: [string, unknown]): boolean {
  if (field === 'language') return typeof value === 'string' && value.length <= LONGEST_TAG;
  if (field === 'digits') return value === 'own' || value === 'latin';
  return Object.hasOwn(DEFAULT_PREFERENCES, field)
    ? typeof value === 'boolean'
    : field.includes('.') && field !== CODE_UNSAVED;
}

/** A guest becomes the player in the file. Anyone else gains only the preferences that they lack. */
async function restoreProfile(db: DeviceDatabase, profile: Profile, header: Header): Promise<Undo> {
  const { name, avatar, preferences } = header.profile;
  const isGuest = isNameless(profile);
  const earlier: Record<string, unknown> = { ...profile.preferences };
  const gained = Object.entries(preferences)
    .filter(isPreference)
    .filter(([field]) => isGuest || (earlier[field] ?? null) === null);
  const update = (fields: [string, unknown][]): Promise<void> =>
    updatePreferences(db, profile.id, Object.fromEntries(fields) as Partial<Preferences>);

  await update(gained);
  if (isGuest) await setAvatar(db, profile.id, avatar);
  if (isGuest && !profileCalled(await listProfiles(db), name)) {
    await db.profiles.update(profile.id, { name });
  }
  return async () => {
    await update(gained.map(([field]) => [field, earlier[field] ?? null]));
    // A login since then has given the profile its account's name.
    if (!isGuest || (await db.profiles.get(profile.id))?.accountId) return;
    await db.profiles.update(profile.id, { name: profile.name, avatar: profile.avatar });
  };
}

/** Adds what the profile lacks of an inspected file. If it is interrupted, it can be run again. */
export async function importExport(
  db: DeviceDatabase,
  profile: Profile,
  file: Blob,
  { isOwn, restoresRemoved }: Answer,
  onProgress?: OnProgress,
): Promise<Imported> {
  const [added, ranked] = [new Set<string>(), new Set<string>()];
  let damaged = 0;

  const header = await readExport(file, async (games, share) => {
    const outlines = games.filter((game) => v.is(outlineSchema, game));
    damaged += games.length - outlines.length;
    const relations = await relationsOf(db, profile.id, outlines);
    const isWanted = { new: true, original: isOwn, removed: restoresRemoved, held: false };
    const [arriving, returning]: GameRecord[][] = [[], []];
    for (const [index, relation] of relations.entries()) {
      if (!isWanted[relation]) continue;
      const verdict = verify(outlines[index], ALL_RULES);
      if (!verdict.ok) {
        damaged += 1;
        continue;
      }
      const record: GameRecord = isOwn ? verdict.record : { ...verdict.record, origin: 'imported' };
      (relation === 'removed' ? returning : arriving).push(record);
      (relation === 'original' ? ranked : added).add(record.id);
    }
    await db.withRetry(() => addGames(db, profile.id, arriving, 'device'));
    if (returning.length > 0) await restoreGames(db, profile.id, returning);
    onProgress?.(share);
  });

  const paused = isOwn ? await newPausedGames(db, profile.id, header) : [];
  for (const log of paused) await saveUnfinished(db, profile.id, log);
  const rivals = isOwn ? await newRivalRecords(db, profile.id, header) : [];
  // One that an undo took back has a mark, and must be put back as a removed game is.
  const marks = await db.marks.bulkGet(keysOf(profile.id, rivals));
  const takenBack = rivals.filter((_, index) => marks[index]);
  if (takenBack.length > 0) await restoreGames(db, profile.id, takenBack);
  await db.withRetry(() => addGames(db, profile.id, rivals, 'device'));
  const undoProfile = isOwn ? await restoreProfile(db, profile, header) : undefined;

  async function undo(): Promise<void> {
    await takeBackImport(db, profile.id, [...added, ...rivals.map(({ id }) => id)]);
    await db.unfinished.bulkDelete(keysOf(profile.id, paused));
    await undoProfile?.();
  }
  const counts = { added: added.size, ranked: ranked.size, paused: paused.length, damaged };
  return { ...counts, hasRivalries: rivals.length > 0, undo };
}
