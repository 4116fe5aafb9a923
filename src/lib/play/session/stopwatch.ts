import type { Clock } from '../../engine/clock';
import type { Ms } from '../../engine/record';

/** Game time: read from a monotonic clock, never counted in ticks. It starts out stopped. */
export class Stopwatch {
  #runningSince: number | null = null;

  constructor(
    private readonly clock: Clock,
    private elapsed: Ms,
  ) {}

  read(): Ms {
    const running = this.#runningSince === null ? 0 : this.clock.now() - this.#runningSince;
    return this.elapsed + Math.floor(running);
  }

  runFrom(time: Ms): void {
    this.elapsed = time;
    this.#runningSince = this.clock.now();
  }

  stopAt(time: Ms): void {
    this.elapsed = time;
    this.#runningSince = null;
  }
}
