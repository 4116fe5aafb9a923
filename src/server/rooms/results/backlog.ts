import { messageOf, type Log } from '../../log';
import type { SeatResult } from '../messages';
import { Spool } from './spool';
import { additionsOf, type Addition } from './totals';

/** A day of a whole school's races fits. */
const LIMITS = { seats: 20_000, bytes: 200_000_000, bytesInMemory: 10_000_000 };

export interface WaitingGame {
  id: string;
  seats: number;
  bytes: number;
  additions: Addition[];
  /** Only where the disk would not take it. */
  inMemory?: SeatResult[];
}

function waitingGame(id: string, results: SeatResult[], json: string): WaitingGame {
  const bytes = Buffer.byteLength(json);
  return { id, seats: results.length, bytes, additions: additionsOf(results) };
}

/** The games that wait for PocketBase. Their records stay on disk, and only their points in memory. */
export class Backlog {
  readonly games = new Set<WaitingGame>();
  readonly #spool: Spool;
  readonly #used = { seats: 0, bytes: 0, bytesInMemory: 0 };
  #hasWarned = false;

  constructor(
    folder: string,
    private readonly log: Log,
    private readonly limits = LIMITS,
  ) {
    this.#spool = new Spool(folder, log);
  }

  /** Takes up what an earlier run left on disk. */
  async load(): Promise<void> {
    for (const id of await this.#spool.ids()) {
      try {
        const results = await this.#spool.read(id);
        const game = waitingGame(id, results, JSON.stringify(results));
        this.#count(game, 1);
        this.games.add(game);
      } catch (error) {
        this.log.warn(`A waiting result could not be read: ${messageOf(error)}`);
      }
    }
  }

  /** Past the limits the game is left out, and the log says so. */
  async add(results: SeatResult[]): Promise<void> {
    const json = JSON.stringify(results);
    const game = waitingGame(results[0].id, results, json);
    if (!this.#fits('seats', game.seats) || !this.#fits('bytes', game.bytes)) return this.#warn();
    // Counted before the write, during which other games may end.
    this.#count(game, 1);
    if (!(await this.#spool.add(game.id, json))) {
      this.#count(game, -1);
      if (!this.#fits('bytesInMemory', game.bytes)) return this.#warn();
      game.inMemory = results;
      this.#count(game, 1);
    }
    this.games.add(game);
  }

  async read({ id, inMemory }: WaitingGame): Promise<SeatResult[]> {
    return inMemory ?? this.#spool.read(id);
  }

  async remove(games: WaitingGame[]): Promise<void> {
    for (const game of games) {
      if (this.games.delete(game)) this.#count(game, -1);
      this.#hasWarned = false;
    }
    for (const { id } of games) await this.#spool.remove(id);
  }

  #fits(what: keyof typeof LIMITS, amount: number): boolean {
    return this.#used[what] + amount <= this.limits[what];
  }

  #count({ seats, bytes, inMemory }: WaitingGame, sign: 1 | -1): void {
    this.#used.seats += sign * seats;
    this.#used.bytes += sign * bytes;
    if (inMemory) this.#used.bytesInMemory += sign * bytes;
  }

  #warn(): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    this.log.warn('Too many results of rooms wait to be stored, so newer ones are left out.');
  }
}
