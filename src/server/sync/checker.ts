// Replays uploads without stalling live rooms: short games in slices, long ones on another thread.
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { Tinypool } from 'tinypool';
import * as v from 'valibot';
import { PACKAGE_ROOT } from '../package';
import { check, NOT_A_RECORD, type Checked } from './check';

const SLICE_MS = 2;
/** As JSON. A game of one minute has a tenth of this. */
const LONG_LENGTH = 50_000;
/** A replay costs about 40 µs an input, and cannot be interrupted. */
const long = v.union([
  v.object({ inputs: v.custom((inputs) => Array.isArray(inputs) && inputs.length > 250) }),
  v.object({ duration: v.pipe(v.number(), v.minValue(10 * 60_000)) }),
]);

function workerOptions(): { filename: string; execArgv?: string[] } {
  if (!import.meta.url.endsWith('.ts')) {
    return { filename: join(PACKAGE_ROOT, 'dist/check-worker.js') };
  }
  // Run from source, a worker does not inherit the loader of TypeScript.
  const tsx = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const loader = `import { register } from ${tsx}; register();`;
  return {
    filename: join(import.meta.dirname, 'check-worker.ts'),
    execArgv: ['--import', `data:text/javascript,${encodeURIComponent(loader)}`],
  };
}

export class Checker {
  readonly #oneAtATime = pLimit(1);
  /** Started by the first long game. Each call of `checkAll` has one record in it at most. */
  #pool: Tinypool | undefined;

  async checkAll(candidates: unknown[], areStored = false): Promise<Checked[]> {
    const results: Checked[] = [];
    while (results.length < candidates.length) {
      // All uploads share one queue, so however many there are, a room waits for one slice.
      // A backlog also rests, since the system is slow to wake a process that never does.
      await this.#oneAtATime(() => (results.length > 0 ? sleep(1) : nextTurn()));
      const until = performance.now() + SLICE_MS;
      do results.push(await this.#check(candidates[results.length], areStored));
      while (results.length < candidates.length && performance.now() < until);
    }
    return results;
  }

  async close(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await pool?.destroy();
  }

  #check(candidate: unknown, isStored: boolean): Checked | Promise<Checked> {
    let json: string;
    try {
      json = JSON.stringify(candidate);
    } catch {
      // It is nested too deeply to write out.
      return NOT_A_RECORD;
    }
    if (json.length < LONG_LENGTH && !v.is(long, candidate))
      return check(json, isStored, candidate);
    return (this.#pool ??= this.#startPool()).run([json, isStored]);
  }

  #startPool(): Tinypool {
    const pool = new Tinypool({ ...workerOptions(), minThreads: 1, maxThreads: 1 });
    // A pool whose thread cannot start would keep its tasks for ever. Closing it fails them.
    pool.on('error', () => this.close().catch(() => {}));
    return pool;
  }
}
