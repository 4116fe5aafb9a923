// What one address may have under way. A request past its turn waits, and costs little meanwhile.
import type { FastifyReply } from 'fastify';
import type { Socket } from 'node:net';
import { Refused } from '../failure';
import { FairQueue } from '../fair-queue';
import { Shares } from '../shares';
import { TimeShares } from './time-shares';

/** Running and waiting. Each pupil of a school may have a few calls open. */
export const REQUESTS = { forOne: 4000, inAll: 16_000 };
/** Of one route, so that a queue further in holds only so many of one address's requests. */
export const AT_ONCE = 16;
/** Smaller bodies are bounded by the number of requests. */
const SMALL_BODY = 4000;
const BODY_BYTES = { forOne: 12_000_000, inAll: 48_000_000 };

/** Nobody reads it, so one will do for all. */
export const CALLER_LEFT = new Refused('unavailable', 'caller-left');

const endings = new WeakMap<Socket, Set<() => void>>();

/** Watches the socket too, since a pipelined reply that never got its turn does not close. */
export function whenClosed(reply: FastifyReply, listener: () => void): void {
  const { socket } = reply.request.raw;
  if (socket.destroyed) return listener();
  const waiting = endings.get(socket) ?? new Set();
  if (!endings.has(socket)) {
    endings.set(socket, waiting);
    socket.once('close', () => waiting.forEach((end) => end()));
  }
  const end = (): void => void (waiting.delete(end) && listener());
  waiting.add(end);
  reply.raw.once('close', end);
}

/** One request's hold on its address's share. It ends when the work is done and the answer is out. */
export class Permit {
  readonly #closed = new AbortController();
  readonly #releases: (() => void)[];
  #isWorking = false;

  constructor(
    private readonly admission: Admission,
    readonly address: string,
    reply: FastifyReply,
    release: () => void,
  ) {
    this.#releases = [release];
    whenClosed(reply, () => {
      this.#closed.abort(CALLER_LEFT);
      this.#releaseIfOver();
    });
  }

  checkToken<T>(check: () => Promise<T>): Promise<T> {
    return this.admission.turns(AT_ONCE).run(`token ${this.address}`, check, this.#closed.signal);
  }

  /** Holds none of the address's turns meanwhile, so a classmate does not wait with it. */
  async pace(caller: string, route: string): Promise<void> {
    await this.#hold(this.admission.timeShares.acquire(caller, route, this.#closed.signal));
    this.#closed.signal.throwIfAborted();
  }

  /** Waits until there is room in memory for a body of this size. */
  async reserve(bytes: number): Promise<void> {
    if (bytes <= SMALL_BODY) return;
    const weight = Math.min(bytes, BODY_BYTES.forOne);
    await this.#hold(this.admission.bodies.acquire(this.address, weight, this.#closed.signal));
  }

  /** The turn lasts until the answer is sent, so a caller that does not read gets no more. */
  async inTurn<T>(route: string, work: () => Promise<T>, atOnce: number): Promise<T> {
    const key = `${route} ${this.address}`;
    this.#isWorking = true;
    try {
      await this.#hold(this.admission.turns(atOnce).acquire(key, 1, this.#closed.signal));
      return await work();
    } finally {
      this.#isWorking = false;
      this.#releaseIfOver();
    }
  }

  async #hold(acquiring: Promise<() => void>): Promise<void> {
    this.#releases.push(await acquiring);
    this.#releaseIfOver();
  }

  #releaseIfOver(): void {
    if (this.#isWorking || !this.#closed.signal.aborted) return;
    for (const release of this.#releases.splice(0)) release();
  }
}

export class Admission {
  readonly bodies = new FairQueue(BODY_BYTES.forOne, BODY_BYTES.inAll);
  readonly timeShares = new TimeShares();
  readonly #requests = new Shares(REQUESTS.forOne, REQUESTS.inAll);
  readonly #turns = new Map<number, FairQueue>();

  /** Refuses at once if the address has its share of requests open. */
  admit(address: string, reply: FastifyReply): Permit {
    if (!this.#requests.hasSpace(address)) {
      throw new Refused('too-many', 'too-many-requests');
    }
    this.#requests.add(address, 1);
    return new Permit(this, address, reply, () => this.#requests.add(address, -1));
  }

  /** The queue of the work that runs `atOnce` at a time for each key. */
  turns(atOnce: number): FairQueue {
    const queue = this.#turns.get(atOnce) ?? new FairQueue(atOnce);
    this.#turns.set(atOnce, queue);
    return queue;
  }
}
