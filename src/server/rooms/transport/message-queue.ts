import type { Clock } from '../../../lib/engine/clock';

const MESSAGES_A_SECOND = 25;
export const BURST = 200;
const LONGEST_QUEUE = 200;

/**
 * One connection's messages, handled in order. Past the rate they wait, so that a quick program
 * loses nothing. Only a flood overflows.
 */
export class MessageQueue {
  readonly #queue: (() => Promise<void>)[] = [];
  #allowance = BURST;
  #countedAt: number;
  #isWorking = false;

  constructor(private readonly clock: Clock) {
    this.#countedAt = clock.now();
  }

  /** Tells whether there was room. `task` must not reject. */
  add(task: () => Promise<void>): boolean {
    if (this.#queue.length >= LONGEST_QUEUE) return false;
    this.#queue.push(task);
    if (!this.#isWorking) void this.#work();
    return true;
  }

  /** Drops what waits because of the rate, and runs `task` after the rest. */
  close(task: () => Promise<void>): void {
    this.#queue.splice(Math.max(0, Math.floor(this.#allowance)), Infinity, task);
    if (!this.#isWorking) void this.#work();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    while (this.#queue.length > 0) {
      const wait = this.#spend();
      if (wait > 0) await new Promise<void>((resolve) => this.clock.after(wait, resolve));
      await this.#queue.shift()?.();
    }
    this.#isWorking = false;
  }

  /** Pays for one message, and gives the time until it is covered. */
  #spend(): number {
    const now = this.clock.now();
    const earned = ((now - this.#countedAt) * MESSAGES_A_SECOND) / 1000;
    this.#allowance = Math.min(BURST, this.#allowance + earned) - 1;
    this.#countedAt = now;
    return (-this.#allowance * 1000) / MESSAGES_A_SECOND;
  }
}
