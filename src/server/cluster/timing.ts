// These timers are real ones, since Valkey's own are.
import { setTimeout as sleep } from 'node:timers/promises';
import { Refused } from '../failure';

/** How often a server renews its leases and tells the others that it lives. */
export const HEARTBEAT = 1000;
/** After this many heartbeats without a word, a server counts as dead. */
export const HEARTBEATS_IN_A_LEASE = 6;
/** Longer than a lease, so that a player learns that a room is gone, not just out of reach. */
export const TIMEOUT = 10_000;

const RETRY_AFTER = 100;

export function unreachable(): Refused {
  return new Refused('unavailable', 'room-unreachable');
}

/** Repeats `attempt` while it gives undefined, until `signal` ends the wait. */
export async function retry<T>(
  attempt: () => Promise<T | undefined>,
  signal = AbortSignal.timeout(TIMEOUT),
): Promise<T> {
  while (!signal.aborted) {
    const outcome = await attempt();
    if (outcome !== undefined) return outcome;
    await sleep(RETRY_AFTER, null, { ref: false });
  }
  throw unreachable();
}
