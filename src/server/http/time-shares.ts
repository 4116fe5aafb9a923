// Bounds on what a caller holds do not bound how much of the processor it takes. This does.
import { setTimeout as sleep } from 'node:timers/promises';
import { FairQueue } from '../fair-queue';

export interface TimeShareLimits {
  /** The part of the time that one caller may keep a busy server at work. */
  share: number;
  /** The work, in ms, that a rested caller gets at full speed. */
  burst: number;
  /** Well under the 20 s that the app waits for an answer. */
  longestWait: number;
  /** The server is busy once this many callers have been served within `busyWindow` ms. */
  busyFrom: number;
  busyWindow: number;
}

const TIME_SHARE: TimeShareLimits = {
  share: 0.03,
  burst: 2000,
  longestWait: 10_000,
  busyFrom: 20,
  busyWindow: 10_000,
};

/** A leaky bucket of working time for each caller and route. It delays, and never refuses. */
export class TimeShares {
  /** When each bucket will be empty. The one that was used last is last. */
  readonly #emptyAt = new Map<string, number>();
  /** When the latest few callers were served, oldest first. */
  readonly #servedAt = new Map<string | symbol, number>();
  readonly #oneAtATime = new FairQueue(1);

  constructor(
    private readonly limits = TIME_SHARE,
    private readonly now = (): number => performance.now(),
  ) {}

  get isBusy(): boolean {
    const { busyFrom, busyWindow } = this.limits;
    const [oldest] = this.#servedAt.values();
    return this.#servedAt.size >= busyFrom && this.now() - oldest < busyWindow;
  }

  /** Background work rests several times as long as it worked, so that players seldom wait behind it. */
  restAfter(workedMs: number): number {
    return (this.isBusy ? 15 : 3) * workedMs;
  }

  /** How long this caller's next request of the route must wait. */
  waitFor(caller: string, route: string): number {
    const { share, burst, longestWait } = this.limits;
    const emptyAt = this.#emptyAt.get(`${route} ${caller}`);
    if (emptyAt === undefined || !this.isBusy) return 0;
    return Math.min(longestWait, Math.max(0, emptyAt - this.now() - burst / share));
  }

  /** Waits until the request may start, and gives the function to call when it has ended. */
  async acquire(caller: string, route: string, signal: AbortSignal): Promise<() => void> {
    if (this.waitFor(caller, route) === 0) return () => {};
    const release = await this.#oneAtATime.acquire(`${route} ${caller}`, 1, signal);
    // A caller that leaves cuts the wait short, and its request is dropped at the next step.
    await sleep(this.waitFor(caller, route), null, { signal, ref: false }).catch(() => {});
    return release;
  }

  /** Guests have no `caller`, since a whole school of them looks like one. They are only counted. */
  charge(caller: string, route: string, workedMs: number): void {
    const { share, burst, longestWait, busyFrom } = this.limits;
    const now = this.now();
    this.#servedAt.delete(caller);
    this.#servedAt.set(caller || Symbol(), now);
    const [oldest] = this.#servedAt.keys();
    if (this.#servedAt.size > busyFrom) this.#servedAt.delete(oldest);
    if (!caller) return;

    const key = `${route} ${caller}`;
    const emptyAt = Math.max(now, this.#emptyAt.get(key) ?? 0) + workedMs / share;
    this.#emptyAt.delete(key);
    this.#emptyAt.set(key, Math.min(emptyAt, now + burst / share + longestWait));
    for (const [other, at] of this.#emptyAt) {
      if (at > now) break;
      this.#emptyAt.delete(other);
    }
  }
}
