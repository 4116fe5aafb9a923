import type { IncomingMessage } from 'node:http';
import type { Clock } from '../lib/engine/clock';
import type { GameRecord } from '../lib/engine/record';
import type { Account } from '../lib/protocol/account';
import type { AdminSettings } from '../lib/protocol/server-info';
import { playerOrGuest } from './accounts/sessions';
import { Policy } from './admin/policy';
import type { Cluster } from './cluster';
import { Announcer } from './leaderboards/announcer';
import { rowFor, storeRows } from './sync/store';
import { clientAddress, networkUrl } from './http/addresses';
import { Admission } from './http/admission';
import { LimitStore } from './limits';
import type { Log } from './log';
import { Database } from './pocketbase/database';
import { sourceFor } from './pocketbase/source';
import { Summaries } from './report/summaries';
import type { ServerSettings } from './settings';

/** What the parts of one server share. */
export class Services {
  readonly database: Database;
  readonly policy: Policy;
  readonly limits: LimitStore;
  readonly summaries: Summaries;
  readonly admission = new Admission();
  /** The port in use, which `PORT=0` leaves to the system. */
  port: number;
  readonly #announcer: Announcer;
  readonly #accountListeners: (() => void)[] = [];
  readonly #lastTasks: (() => unknown)[] = [];

  constructor(
    readonly settings: ServerSettings,
    readonly clock: Clock,
    readonly log: Log,
    /** Set when several servers work as one. */
    readonly cluster?: Cluster,
  ) {
    this.port = settings.port;
    this.limits = cluster?.limits ?? new LimitStore();
    this.database = new Database(sourceFor(settings, log), log);
    this.policy = new Policy(this.database, settings);
    this.summaries = new Summaries(this);
    this.#announcer = new Announcer(this.database);
    // New rooms take the last known settings, which an admin may change at another server.
    cluster?.onHeartbeat(() => this.policy.read().catch(() => {}));
  }

  /** For rooms, so a pupil has its alias. Null for a dead token. Throws while PocketBase is down. */
  accountFor = async (token: string): Promise<Account | null> => {
    const account = (await playerOrGuest(this.database, token))?.account ?? null;
    return account?.pupil ? { ...account, name: account.pupil.alias } : account;
  };

  /** Stores a record that needs no check, once. A deleted account takes none. */
  storeRecord = async (accountId: string, record: GameRecord): Promise<void> => {
    await storeRows(this.database, [rowFor(accountId, record, this.policy.last)]);
  };

  /** The last known values, so that rooms go on while PocketBase is down. */
  adminSettings = (): AdminSettings => this.policy.last.adminSettings;

  /** An address of this server that other devices can reach. */
  publicUrl = (): string =>
    this.settings.publicUrl ??
    networkUrl(this.settings.host, this.port) ??
    `http://localhost:${this.port}`;

  /** For keys of limits only: it is never logged or stored. */
  addressOf = (request: IncomingMessage): string => clientAddress(request, this.settings.proxies);

  /** Set once rooms are served. */
  roomFigures = (): { players: number; waitingResults: number } => ({
    players: 0,
    waitingResults: 0,
  });

  /** Tells open leaderboards of the `boards` rows that a write has marked as changed. */
  announceLeaderboards = (): void => void this.#announcer.announce();

  /** Called after a rename, an opt-out, a hidden name or a deletion at this server. */
  onAccountChange = (listener: () => void): void => void this.#accountListeners.push(listener);

  accountChanged(): void {
    this.announceLeaderboards();
    for (const listener of this.#accountListeners) listener();
  }

  /** `task` runs at shutdown, while HTTP and PocketBase are still up. */
  beforeStop = (task: () => unknown): void => void this.#lastTasks.push(task);

  async drain(): Promise<void> {
    await Promise.allSettled(this.#lastTasks.map(async (task) => task()));
  }
}
