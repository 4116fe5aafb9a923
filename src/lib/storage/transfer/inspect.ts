import * as v from 'valibot';
import { ORIGINS, RECORD_FORMAT, type GameLog } from '../../engine/record';
import { recordSchema } from '../../engine/record-schema';
import { replay } from '../../engine/replay';
import { rivalRecordSchema, type RivalRecord } from '../../engine/rival-record';
import { wholeNumber } from '../../engine/schema';
import { rulesFor } from '../../games/rules';
import { isRemoved } from '../../protocol/marks';
import { keysOf, type DeviceDatabase } from '../database';
import { isOriginalOf } from '../games';
import type { Profile } from '../profiles/profile';
import { BadFile, type Header } from './format';
import { readExport, type OnProgress } from './read';

const LAST_DATE = Date.UTC(9999, 0);
const MINUTES_A_DAY = 24 * 60;

const versioned = v.object({ format: v.number(), game: v.string(), version: v.number() });

/** As much of a game as a preview needs. The import itself checks all of it. */
export const outlineSchema = v.object({
  id: v.string(),
  game: v.string(),
  seed: v.string(),
  origin: v.picklist(ORIGINS),
  startedAt: wholeNumber(0, LAST_DATE),
  utcOffset: wholeNumber(-MINUTES_A_DAY, MINUTES_A_DAY),
});
type Outline = v.InferOutput<typeof outlineSchema>;

/** What a game in a file is to a profile. An `original` is that of an unranked copy which it holds. */
type Relation = 'new' | 'original' | 'removed' | 'held';

export interface Inspection {
  header: Header;
  /** How many of the file's games the profile lacks. */
  newGames: number;
  originals: number;
  /** Games that the profile once had, and deleted or gave away. */
  removed: number;
  /** Paused games that the profile lacks. */
  paused: number;
  /** Whether the file has anything of a rivalry that the profile lacks. */
  hasRivalries: boolean;
  /** Entries that are too damaged to be read as a game. */
  unreadable: number;
  /** How many there are of each game, among those that the profile does not hold as they are. */
  perGame: Map<string, number>;
  /** The oldest and the newest of those. */
  span?: [Outline, Outline];
  /** Only this proves whose games they are, since two players can share a name. */
  isSameAccount: boolean;
}

export async function relationsOf(
  db: DeviceDatabase,
  profileId: string,
  games: Outline[],
): Promise<Relation[]> {
  const keys = keysOf(profileId, games);
  const [rows, marks] = await Promise.all([db.games.bulkGet(keys), db.marks.bulkGet(keys)]);
  return games.map((game, index) => {
    const [row, mark] = [rows[index], marks[index]];
    if (row) return isOriginalOf(game, row) ? 'original' : 'held';
    return mark && isRemoved(mark) ? 'removed' : 'new';
  });
}

function isResumable(log: unknown): log is GameLog {
  const ending = { ending: 'stopped', result: { score: 0, stats: {}, rounds: [] } };
  const asRecord = { ...(log as object), ...ending };
  if (!v.is(recordSchema, asRecord)) return false;
  const rules = rulesFor(asRecord);
  return !!rules && v.is(rules.settings, asRecord.settings) && replay(rules, asRecord) !== null;
}

/** Those of a file's paused games that the profile has neither paused nor ended. */
export async function newPausedGames(
  db: DeviceDatabase,
  profileId: string,
  header: Header,
): Promise<GameLog[]> {
  const logs = header.unfinished.filter(isResumable);
  const paused = await db.unfinished.bulkGet(keysOf(profileId, logs));
  const relations = await relationsOf(db, profileId, logs);
  return logs.filter((_, index) => !paused[index] && relations[index] === 'new');
}

/** Those of a file's rival records that are whole, and that the profile lacks. */
export async function newRivalRecords(
  db: DeviceDatabase,
  profileId: string,
  header: Header,
): Promise<RivalRecord[]> {
  const records = header.rivalries.filter((each) => v.is(rivalRecordSchema, each));
  const held = await db.records.bulkGet(keysOf(profileId, records));
  return records.filter((_, index) => !held[index]);
}

function isTooNew(game: unknown): boolean {
  return v.is(versioned, game) && (game.format > RECORD_FORMAT || !rulesFor(game));
}

/** Reads the whole file and changes nothing. It rejects with a `BadFile` if it cannot be imported. */
export async function inspectExport(
  db: DeviceDatabase,
  profile: Profile,
  file: Blob,
  onProgress?: OnProgress,
): Promise<Inspection> {
  const counts = { new: 0, original: 0, removed: 0, unreadable: 0 };
  const perGame = new Map<string, number>();
  const seen = new Set<string>();
  let span: Inspection['span'];
  let hasNewer = false;

  function note(game: Outline, relation: Relation): void {
    if (relation === 'held' || seen.has(game.id)) return;
    seen.add(game.id);
    counts[relation] += 1;
    perGame.set(game.game, (perGame.get(game.game) ?? 0) + 1);
    span ??= [game, game];
    if (game.startedAt < span[0].startedAt) span[0] = game;
    if (game.startedAt > span[1].startedAt) span[1] = game;
  }

  const header = await readExport(file, async (games, share) => {
    hasNewer ||= games.some(isTooNew);
    const outlines = games.filter((game) => v.is(outlineSchema, game));
    counts.unreadable += games.length - outlines.length;
    const relations = await relationsOf(db, profile.id, outlines);
    outlines.forEach((game, index) => note(game, relations[index]));
    onProgress?.(share);
  });
  if (hasNewer) throw new BadFile('newer');
  return {
    header,
    newGames: counts.new,
    originals: counts.original,
    removed: counts.removed,
    paused: (await newPausedGames(db, profile.id, header)).length,
    hasRivalries: (await newRivalRecords(db, profile.id, header)).length > 0,
    unreadable: counts.unreadable,
    perGame,
    span,
    isSameAccount: Boolean(profile.accountId) && profile.accountId === header.profile.accountId,
  };
}
