import { createHash } from 'node:crypto';
import { RateLimiterMemory, type RateLimiterAbstract } from 'rate-limiter-flexible';

/** Each call brings its own limit and window, so these are only the library's required defaults. */
export const LIMITER_DEFAULTS = { points: 1, duration: 1 };

/** A key holds a player's address or name, which should not lie in Valkey as plain text. */
function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('base64url');
}

/** Counters in fixed windows, timed by `Date`. Servers that share a limiter share its counts. */
export class LimitStore {
  constructor(
    private readonly limiter: RateLimiterAbstract = new RateLimiterMemory(LIMITER_DEFAULTS),
  ) {}

  /** Counts `points` uses if they are among the first `most` of their window, and tells if so. */
  async take(key: string, most: number, windowMs: number, points = 1): Promise<boolean> {
    const options = { customDuration: windowMs / 1000 };
    const { consumedPoints } = await this.limiter.penalty(hashOf(key), points, options);
    if (consumedPoints <= most) return true;
    await this.giveBack(key, points);
    return false;
  }

  async clear(key: string): Promise<void> {
    await this.limiter.delete(hashOf(key));
  }

  /** Uncounts `points` uses. */
  async giveBack(key: string, points = 1): Promise<void> {
    const hash = hashOf(key);
    const { consumedPoints } = await this.limiter.reward(hash, points);
    // Below zero, the window had ended meanwhile, and the next one must not start with a credit.
    if (consumedPoints <= 0) await this.limiter.delete(hash);
  }
}
