import type { Clock } from '../lib/engine/clock';

interface ScheduledCall {
  at: number;
  call: () => void;
  timer?: NodeJS.Timeout;
}

/** A clock that a test moves forward. Unless it is `running`, it stands still in between. */
export class TestClock implements Clock {
  readonly #calls = new Set<ScheduledCall>();
  #skipped = 0;

  constructor(private readonly running = false) {}

  /** How many calls wait. */
  get pending(): number {
    return this.#calls.size;
  }

  now(): number {
    return this.#skipped + (this.running ? performance.now() : 0);
  }

  after(delay: number, call: () => void): () => void {
    const entry: ScheduledCall = { at: this.now() + delay, call };
    this.#calls.add(entry);
    this.#arm(entry);
    return () => this.#drop(entry);
  }

  skip(duration: number): void {
    const end = this.now() + duration;
    for (;;) {
      const next = [...this.#calls].sort((a, b) => a.at - b.at).at(0);
      const isDue = next !== undefined && next.at <= end;
      this.#skipped += Math.max(0, (isDue ? next.at : end) - this.now());
      if (!isDue) break;
      this.#fire(next);
    }
    for (const entry of this.#calls) this.#arm(entry);
  }

  #arm(entry: ScheduledCall): void {
    if (!this.running) return;
    clearTimeout(entry.timer);
    entry.timer = setTimeout(() => this.#fire(entry), Math.ceil(entry.at - this.now())).unref();
  }

  #fire(entry: ScheduledCall): void {
    this.#drop(entry);
    entry.call();
  }

  #drop(entry: ScheduledCall): void {
    clearTimeout(entry.timer);
    this.#calls.delete(entry);
  }
}
