import { failedWith } from '../../sync/engine/api';

/** Shorter than a call's own time limit, and longer than a lost connection takes to show. */
const LONG_WAIT = 15_000;
const MOST_TRIES = 5;

/**
 * For a call that may have to make a whole group's summaries anew, which can outlast its time limit.
 * The server keeps each one that it finishes, so every try gets further.
 */
export async function patiently<T>(ask: () => Promise<T>, now = Date.now): Promise<T> {
  for (let tries = 1; ; tries++) {
    const startedAt = now();
    try {
      return await ask();
    } catch (error) {
      const ranOutOfTime = failedWith(error, 'no-answer') && now() - startedAt >= LONG_WAIT;
      if (!ranOutOfTime || tries === MOST_TRIES) throw error;
    }
  }
}
