import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import { LIMITER_DEFAULTS, LimitStore } from '../limits';
import type { Valkey } from './valkey';

/** Limits that all servers share. During an outage each server counts for itself. */
export function sharedLimits(valkey: Valkey): LimitStore {
  return new LimitStore(
    new RateLimiterRedis({
      ...LIMITER_DEFAULTS,
      storeClient: valkey.commands,
      keyPrefix: valkey.name('limit'),
      insuranceLimiter: new RateLimiterMemory(LIMITER_DEFAULTS),
    }),
  );
}
