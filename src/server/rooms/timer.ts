import type { Clock } from '../../lib/engine/clock';
import type { Ms } from '../../lib/engine/record';

/** A timer that holds at most one call. */
export class Timer {
  #cancel: (() => void) | null = null;

  constructor(private readonly clock: Clock) {}

  get isSet(): boolean {
    return this.#cancel !== null;
  }

  set(delay: number, call: () => void): void {
    this.clear();
    this.#cancel = this.clock.after(delay, () => {
      this.#cancel = null;
      call();
    });
  }

  clear(): void {
    this.#cancel?.();
    this.#cancel = null;
  }
}

/** What `work` gives, or undefined if it takes longer than `timeout`. The work itself goes on. */
export function within<T>(clock: Clock, timeout: Ms, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(timeout, () => resolve(undefined));
    work.then(resolve, reject).finally(cancel);
  });
}
