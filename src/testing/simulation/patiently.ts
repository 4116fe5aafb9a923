import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE = 45_000;

/** Tries again while a server process is coming back. */
export async function patiently<T>(work: () => Promise<T>): Promise<T> {
  const giveUpAt = performance.now() + PATIENCE;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (performance.now() > giveUpAt) throw error;
      await sleep(50);
    }
  }
}
