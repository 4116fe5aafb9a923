import Dexie, { type Collection, type DexieOptions, type Table } from 'dexie';
import type { GameLog, GameRecord, GameSummary } from '../engine/record';
import type { Figures } from '../locales/reasons';
import type { Account } from '../protocol/account';
import type { Membership } from '../protocol/assignments';
import type { Mark } from '../protocol/marks';
import type { Preferences } from '../ui/preferences';
import { STORAGE_NAME } from './local';
import type { Profile } from './profiles/profile';

export type Owned<T> = T & { profileId: string };
export type GameKey = [profileId: string, id: string];

/** A summary with its standing. A field that is absent keeps the row out of that index. */
export interface GameRow extends Owned<GameSummary> {
  /** The negated sort key, so that an index lists the best first and ties by age. */
  order?: number;
  topFive?: string;
  board?: string;
  dealBoard?: string;
  /**
   * Set if the game stays off Everyone. It is an `UnrankedReason`, but in older rows a sentence, so
   * only test it: `standingOf` gives the reason to show.
   */
  objection: string | null;
}

export interface OutboxEntry {
  profileId: string;
  id: string;
  /**
   * Why the server refused the game: a code, or in older rows a sentence. `refusalText` words both.
   * Such an entry stays, and is not sent again.
   */
  refusal?: string;
  refusalFigures?: Figures;
  /** The server holds an unranked copy under this id, so its having the id clears nothing. */
  replacesCopy?: true;
}

export type RecordRow = Owned<{ id: string; record: GameRecord }>;

export interface MarkRow extends Owned<Mark> {
  /** Set until the server has this mark. A number, since an index cannot hold a boolean. */
  unsent?: 1;
}

/** What a profile changed that its account has not heard yet. */
export interface ProfileEdits {
  avatar?: string;
  preferences: Partial<Preferences>;
}

/** A profile's tie to its account. It outlives a logout, which removes the token and the groups. */
export interface AccountLink {
  profileId: string;
  /** As last heard from the server. */
  account: Account;
  token?: string;
  /** Why syncing has stopped until the next login. */
  halt?: 'token-expired' | 'account-gone';
  cursor: number;
  /** Of the profile's games, removed ones included, that the server has named as stored. */
  digest: string;
  edits: ProfileEdits;
  /** Whether a sync has run to its end since the login. */
  hasSynced: boolean;
  /** The last upload met the account's quota. */
  isFull?: boolean;
  /** The account's families and classes, with the work set for it, as of the last pull. */
  groups?: Membership[];
  /** All that a group device keeps of the name of a pupil who has left it. */
  nameHint?: number;
}

export class DeviceDatabase extends Dexie {
  declare profiles: Table<Profile, string>;
  /** Kept apart from `records`, so that lists never load logs or rounds. */
  declare games: Table<GameRow, GameKey>;
  declare records: Table<RecordRow, GameKey>;
  /** Which games were removed, put back or moved in. */
  declare marks: Table<MarkRow, GameKey>;
  /** The records of removed games, for an undo. */
  declare removed: Table<RecordRow, GameKey>;
  declare outbox: Table<OutboxEntry, GameKey>;
  declare unfinished: Table<Owned<{ id: string; log: GameLog }>, GameKey>;
  declare links: Table<AccountLink, string>;
  /** Whatever can be fetched or worked out again. A profile's keys start `topic/<its id>`. */
  declare cache: Table<{ key: string; value: unknown }, string>;

  constructor(name = STORAGE_NAME, options?: DexieOptions) {
    super(name, options);
    this.version(1).stores({
      profiles: 'id, accountId',
      games: [
        '[profileId+id]',
        '[profileId+startedAt]',
        '[profileId+game+startedAt]',
        '[profileId+topFive+order+startedAt]',
        '[profileId+board+order+startedAt]',
        '[profileId+dealBoard+startedAt]',
      ].join(),
      records: '[profileId+id]',
      outbox: '[profileId+id], profileId, [profileId+refusal]',
      links: 'profileId',
      unfinished: '[profileId+id], profileId',
      cache: 'key',
    });
    // It only adds tables, so a tab of the first release goes on working beside this one.
    this.version(2).stores({
      marks: '[profileId+id], [profileId+unsent], [profileId+attempt.dealBoard]',
      removed: '[profileId+id]',
    });
  }

  /** What a transaction needs in order to add, remove or put back a game. */
  get gameTables(): Table[] {
    return [this.games, this.records, this.outbox, this.marks, this.removed, this.cache];
  }

  gamesOf(profileId: string): Collection<GameRow, GameKey> {
    return rowsOf(this.games, profileId);
  }

  /** Safari drops the connection after a spell in the background, so a failure reopens it. */
  async withRetry<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch {
      this.close({ disableAutoOpen: false });
      await this.open();
      return work();
    }
  }
}

export const database = new DeviceDatabase();

/** The bounds for `between` that cover every key which starts with `prefix`. */
export function startingWith(...prefix: string[]): [lower: unknown[], upper: unknown[]] {
  return [prefix, [...prefix, []]];
}

export function keysOf(profileId: string, games: readonly { id: string }[]): GameKey[] {
  return games.map(({ id }) => [profileId, id]);
}

export function rowsOf<Row>(
  table: Table<Row, GameKey>,
  profileId: string,
): Collection<Row, GameKey> {
  return table.where('[profileId+id]').between(...startingWith(profileId));
}
