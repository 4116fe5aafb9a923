interface Waiter {
  weight: number;
  start(): void;
}

interface Client {
  running: number;
  waiting: Set<Waiter>;
}

/**
 * A semaphore with a share for each key. Jobs of one key start in order of arrival, and keys take
 * turns, so a key with a long queue delays another by one job.
 */
export class FairQueue {
  readonly #clients = new Map<string, Client>();
  /** The keys that have a job waiting, next turn first. */
  readonly #turns = new Set<string>();
  #running = 0;

  /** Both bound the summed weights of running jobs. No job may weigh more than either. */
  constructor(
    private readonly mostForOne: number,
    private readonly mostInAll = Infinity,
  ) {}

  async run<T>(key: string, job: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const release = await this.acquire(key, 1, signal);
    try {
      return await job();
    } finally {
      release();
    }
  }

  /** Gives the function that ends the job. Rejects with its reason if `signal` ends the wait. */
  acquire(key: string, weight: number, signal?: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const client = this.#clients.get(key) ?? { running: 0, waiting: new Set() };
      const release = (): void => {
        client.running -= weight;
        this.#running -= weight;
        this.#settle(key, client);
      };
      const leave = (): void => {
        client.waiting.delete(waiter);
        reject(signal?.reason);
        this.#settle(key, client);
      };
      const waiter: Waiter = {
        weight,
        start() {
          signal?.removeEventListener('abort', leave);
          resolve(release);
        },
      };
      signal?.addEventListener('abort', leave, { once: true });
      client.waiting.add(waiter);
      this.#clients.set(key, client);
      this.#turns.add(key);
      this.#settle(key, client);
    });
  }

  #settle(changedKey: string, changed: Client): void {
    if (changed.waiting.size === 0) {
      this.#turns.delete(changedKey);
      if (changed.running === 0) this.#clients.delete(changedKey);
    }
    // A key that is added again is visited again, so this goes round until nothing more fits.
    for (const key of this.#turns) {
      const client = this.#clients.get(key) as Client;
      const [next] = client.waiting;
      const room = Math.min(this.mostForOne - client.running, this.mostInAll - this.#running);
      if (next.weight > room) continue;
      client.waiting.delete(next);
      client.running += next.weight;
      this.#running += next.weight;
      this.#turns.delete(key);
      if (client.waiting.size > 0) this.#turns.add(key);
      next.start();
    }
  }
}
