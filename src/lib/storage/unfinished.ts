import type { GameLog } from '../engine/record';
import { replay } from '../engine/replay';
import { rulesFor } from '../games/rules';
import type { DeviceDatabase, GameKey } from './database';
import { saveGame } from './games';
import { isUpToDate } from './up-to-date';

export interface UnfinishedGame {
  log: GameLog;
  /** What was opened to start it: a challenge's code, or an embed's page and query. */
  source?: string;
  /** Names the session that wrote the log last, since two tabs can open one game. */
  writer?: string;
}

/** Why a session may not write its log: the game has ended, or another session has played on. */
export type Conflict = 'ended' | 'overtaken';

/** A game that ended and was then removed has left a mark. */
export async function hasEnded(
  db: DeviceDatabase,
  profileId: string,
  id: string,
): Promise<boolean> {
  const key: GameKey = [profileId, id];
  return ((await db.games.get(key)) ?? (await db.marks.get(key))) !== undefined;
}

/** `opening` is the log that the writer started from. Nothing is written if there is a conflict. */
export function saveProgress(
  db: DeviceDatabase,
  profileId: string,
  game: UnfinishedGame,
  opening: GameLog,
): Promise<Conflict | undefined> {
  const { id } = game.log;
  return db.withRetry(() =>
    db.transaction('rw', db.games, db.marks, db.unfinished, async () => {
      if (await hasEnded(db, profileId, id)) return 'ended';
      const stored: UnfinishedGame | undefined = await db.unfinished.get([profileId, id]);
      if (stored && !isUpToDate(stored, opening, game.writer)) return 'overtaken';
      await db.unfinished.put({ ...game, profileId, id });
    }),
  );
}

export async function saveUnfinished(
  db: DeviceDatabase,
  profileId: string,
  log: GameLog,
): Promise<void> {
  await saveProgress(db, profileId, { log }, log);
}

/** The newest first. */
export async function listUnfinished(
  db: DeviceDatabase,
  profileId: string,
): Promise<UnfinishedGame[]> {
  const rows = await db.unfinished.where({ profileId }).toArray();
  return rows.sort((a, b) => b.log.startedAt - a.log.startedAt);
}

export async function unfinishedGames(db: DeviceDatabase, profileId: string): Promise<GameLog[]> {
  return (await listUnfinished(db, profileId)).map(({ log }) => log);
}

/** Keeps a game that was left on purpose as abandoned, or drops it if it had no input. */
export async function abandon(db: DeviceDatabase, profileId: string, log: GameLog): Promise<void> {
  // A look at a challenge is its first attempt, with or without an answer.
  const wasSeen = log.origin !== 'fresh' && log.duration > 0;
  if (log.inputs.length === 0 && !wasSeen) {
    return db.withRetry(() => db.unfinished.delete([profileId, log.id]));
  }
  const rules = rulesFor(log);
  const match = rules && replay(rules, log);
  if (match) await saveGame(db, profileId, match.record(log, 'abandoned'));
}
