import type PocketBase from 'pocketbase';
import type { OutageReason } from '../../lib/protocol/server-info';
import { unavailable } from '../failure';
import { messageOf, type Log } from '../log';
import { answers } from './child';
import { Disk } from './disk';
import { Outage } from './outage';
import { clientFor, errorResponseOf } from './queries';
import type { Address, Source } from './source';

const FIRST_RETRY = 100;
const LONGEST_RETRY = 5000;
/** Obtaining the binary asks the network, and may compile. */
const BINARY_RETRY = { first: 2000, longest: 300_000 };
const CHECK_EVERY = 1000;
const SILENCE_ALLOWED = 7000;
/** Four for each pupil of a school of 1,000. */
const MOST_WAITING = 4000;

/** As when a write fails in SQLite. PocketBase names a field for what is the caller's fault. */
function hasNoStatedCause(error: unknown): boolean {
  const { status, data = {} } = errorResponseOf(error);
  return (status === 400 || status === 500) && Object.keys(data).length === 0;
}

/** PocketBase, kept running and logged in. Its timers are real ones, since it is a real process. */
export class Database {
  #connection: { address: Address; superuser: PocketBase } | undefined;
  #supervising: Promise<void> | undefined;
  #loggingIn: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #retryIn = FIRST_RETRY;
  #isClosed = false;
  #lastProblem = '';
  #reason: OutageReason = 'starting';
  #waiting = 0;
  /** Set while PocketBase restarts on a restored backup. Requests wait for it. */
  #reopening: Promise<void> | undefined;
  readonly #disk: Disk | undefined;
  readonly #preparations: ((pb: PocketBase) => Promise<unknown>)[] = [];
  readonly #listeners: (() => unknown)[] = [];

  constructor(
    private readonly source: Source,
    private readonly log: Log,
  ) {
    this.#disk = source.dataDir === undefined ? undefined : new Disk(source.dataDir, log);
  }

  get isUp(): boolean {
    return this.#connection !== undefined;
  }

  /** How many requests wait for PocketBase's answer. */
  get waiting(): number {
    return this.#waiting;
  }

  /** Why games cannot be stored just now, or null if they can. */
  async outage(): Promise<OutageReason | null> {
    if (await this.#disk?.isFull()) return 'disk-full';
    await this.#reopening;
    return this.isUp ? null : this.#reason;
  }

  /** Throws while PocketBase is down. */
  get url(): string {
    if (!this.#connection) throw unavailable();
    return this.#connection.address.url;
  }

  /** Work that must be done at every start of PocketBase, before it counts as up. */
  beforeUp(prepare: (pb: PocketBase) => Promise<unknown>): void {
    this.#preparations.push(prepare);
  }

  onUp(listener: () => unknown): void {
    this.#listeners.push(listener);
  }

  /** Runs `work` as the superuser, and again if the token had died. Throws while down. */
  async use<T>(work: (pb: PocketBase) => Promise<T>): Promise<T> {
    return this.#watch(async () => {
      const connection = this.#connection;
      if (!connection) throw unavailable();
      const { token } = connection.superuser.authStore;
      try {
        return await work(connection.superuser);
      } catch (error) {
        const { status } = errorResponseOf(error);
        if (status !== 401 && status !== 403) throw error;
        if (token === connection.superuser.authStore.token) {
          this.#loggingIn ??= this.#logIn(connection.superuser, connection.address);
          await this.#loggingIn.finally(() => (this.#loggingIn = undefined));
        }
        return work(connection.superuser);
      }
    });
  }

  /** Runs `work` with a player's token, or as a guest with none. */
  useAs<T>(token: string, work: (pb: PocketBase) => Promise<T>): Promise<T> {
    return this.#watch(() => work(clientFor(this.url, token)));
  }

  /** Brings PocketBase up if it is not, and goes on doing so. It never rejects. */
  supervise(): Promise<void> {
    this.#supervising ??= this.#superviseOnce().finally(() => (this.#supervising = undefined));
    return this.#supervising;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.source.close();
    await this.#supervising;
    clearTimeout(this.#timer);
    this.#connection = undefined;
    // A start that was under way may have finished meanwhile.
    await this.source.close();
  }

  async #watch<T>(work: () => Promise<T>): Promise<T> {
    if (this.#waiting >= MOST_WAITING) throw unavailable();
    this.#waiting += 1;
    try {
      if (this.#reopening) await this.#reopening;
      return await work();
    } catch (error) {
      if (errorResponseOf(error).status === 0) void this.supervise();
      else if (!(hasNoStatedCause(error) && (await this.#disk?.isFull()))) throw error;
      throw unavailable();
    } finally {
      this.#waiting -= 1;
    }
  }

  async #superviseOnce(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#disk?.isFull();
    if (this.#connection && !(await answers(this.#connection.address.url, SILENCE_ALLOWED)))
      this.#markDown();
    if (this.#isClosed) return;
    try {
      if (this.#connection && this.source.mustReopen()) await this.#reopen();
      else if (!this.#connection) await this.#connect();
      this.#retryIn = FIRST_RETRY;
    } catch (error) {
      if (this.#isClosed) return;
      this.#reason = error instanceof Outage ? error.reason : 'cannot-start';
      this.#report(`Accounts and sync are off for now. ${messageOf(error)}`);
      const { first, longest } =
        this.#reason === 'no-binary' ? BINARY_RETRY : { first: 0, longest: LONGEST_RETRY };
      this.#retryIn = Math.min(Math.max(this.#retryIn * 2, first), longest);
    }
    this.#superviseIn(this.isUp ? CHECK_EVERY : this.#retryIn);
  }

  #reopen(): Promise<void> {
    this.#connection = undefined;
    const connected = this.#connect();
    this.#reopening = connected.catch(() => {}).finally(() => (this.#reopening = undefined));
    return connected;
  }

  #superviseIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.supervise(), delay).unref();
  }

  async #connect(): Promise<void> {
    const address = await this.source.open(() => {
      this.#markDown();
      this.#superviseIn(FIRST_RETRY);
    });
    const superuser = clientFor(address.url);
    await this.#logIn(superuser, address);
    for (const prepare of this.#preparations) await prepare(superuser);
    this.#connection = { address, superuser };
    if (this.#lastProblem) this.log.info('PocketBase is up again.');
    this.#lastProblem = '';
    for (const listener of this.#listeners) listener();
  }

  async #logIn(pb: PocketBase, address: Address): Promise<void> {
    const { email, password } = address.superuser;
    const logIn = (): Promise<unknown> =>
      pb.collection('_superusers').authWithPassword(email, password);
    await logIn().catch(async (error: unknown) => {
      if (errorResponseOf(error).status !== 400) throw error;
      await this.source.restoreSuperuser(address);
      await logIn();
    });
  }

  #markDown(): void {
    if (!this.#connection) return;
    if (!this.#isClosed) this.#report('PocketBase stopped answering.');
    this.#connection = undefined;
    this.#reason = 'not-answering';
  }

  #report(problem: string): void {
    if (problem !== this.#lastProblem) this.log.warn(problem);
    this.#lastProblem = problem;
  }
}
