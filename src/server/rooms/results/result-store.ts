import { join } from 'node:path';
import { coalesce } from '../../../lib/engine/coalesce';
import type { RaceTotal } from '../../../lib/protocol/rooms';
import { Refused } from '../../failure';
import { messageOf } from '../../log';
import { storeRace } from '../../report/races';
import type { Services } from '../../services';
import { Timer, within } from '../timer';
import { Backlog, type WaitingGame } from './backlog';
import { holdGames } from './uncollected-records';
import type { SeatResult } from '../messages';
import { addToTotals, leaderboardOf, readTotals, type TotalRow } from './totals';

/** How long players wait for a slow database before they get the last known totals. */
const TIMEOUT = 1500;
/** Another server may have added to the totals. */
const FRESH_FOR = 5000;
const RETRY_AFTER = 30_000;

/** Takes the results of games to PocketBase, by way of the disk, and knows the running totals. */
export class ResultStore {
  /** The games that `#stored` does not count. */
  readonly #backlog: Backlog;
  readonly #retry: Timer;
  #stored: TotalRow[] = [];
  #leaderboard: RaceTotal[] | undefined;
  #readAt = -Infinity;
  #lastRun: Promise<void> = Promise.resolve();
  /** Runs never overlap, so that no reading counts a game that still waits. */
  readonly #nextRun = coalesce(() => this.#run().catch((error: unknown) => this.#failed(error)));

  constructor(private readonly services: Services) {
    this.#backlog = new Backlog(join(services.settings.dataDir, 'waiting-results'), services.log);
    this.#retry = new Timer(services.clock);
  }

  /** How many games wait to be stored. */
  get waiting(): number {
    return this.#backlog.games.size;
  }

  async start(): Promise<void> {
    await this.#backlog.load();
    this.services.database.onUp(() => this.#sync());
    this.services.onAccountChange(() => (this.#readAt = -Infinity));
  }

  async save(game: SeatResult[]): Promise<RaceTotal[]> {
    if (game.length > 0) {
      await this.#backlog.add(game);
      this.#leaderboard = undefined;
      this.#readAt = -Infinity;
    }
    return this.leaderboard();
  }

  async leaderboard(): Promise<RaceTotal[]> {
    const { clock } = this.services;
    if (clock.now() - this.#readAt > FRESH_FOR) await within(clock, TIMEOUT, this.#sync());
    return (this.#leaderboard ??= leaderboardOf(
      this.#stored,
      [...this.#backlog.games].flatMap(({ additions }) => additions),
    ));
  }

  async stop(): Promise<void> {
    await this.#lastRun;
    this.#retry.clear();
  }

  #sync(): Promise<void> {
    return (this.#lastRun = this.#nextRun());
  }

  async #run(): Promise<void> {
    const { database, clock } = this.services;
    if (!database.isUp) return;
    const done: WaitingGame[] = [];
    for (const game of [...this.#backlog.games]) {
      try {
        await this.#store(await this.#backlog.read(game));
        done.push(game);
      } catch (error) {
        // Every further game would wait for a database that is away.
        if (isDown(error)) throw error;
        this.#failed(error);
      }
    }
    this.#stored = await database.use(readTotals);
    this.#readAt = clock.now();
    this.#leaderboard = undefined;
    await this.#backlog.remove(done);
  }

  async #store(game: SeatResult[]): Promise<void> {
    const { database, storeRecord } = this.services;
    for (const { account, record, groupRace } of game) {
      if (account && record) await storeRecord(account.id, record);
      if (groupRace) await database.use((pb) => storeRace(pb, groupRace));
    }
    await database.use((pb) => holdGames(pb, game, Date.now()));
    await database.use((pb) => addToTotals(pb, game));
  }

  #failed(error: unknown): void {
    const { log } = this.services;
    if (!isDown(error)) log.warn(`A result could not be stored yet: ${messageOf(error)}`);
    this.#retry.set(RETRY_AFTER, () => void this.#sync());
  }
}

function isDown(error: unknown): boolean {
  return error instanceof Refused && error.code === 'unavailable';
}
