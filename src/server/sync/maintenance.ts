// Work that is too long for one transaction. What is left of it is in the database, so it goes on
// after a restart or a restore, and any number of servers can share it.
import { setTimeout as sleep } from 'node:timers/promises';
import { coalesce } from '../../lib/engine/coalesce';
import { messageOf } from '../log';
import { list } from '../pocketbase/queries';
import type { Services } from '../services';
import type { Checker } from './checker';
import { judgeSome } from '../leaderboards/judge-again';

const MIN_REST_MS = 10;
const RETRY_MS = 10_000;

/** Moves the next games of a player who left or joined the leaderboards, or was deleted. */
function relistSome({ database }: Services): Promise<boolean> {
  return database.use(async (pb) => {
    const [next] = await list<{ id: string }>(pb, 'relistings', 1, { sort: 'lastSeq' });
    if (next) await pb.collection('relisting_steps').create({ player: next.id, quiet: true });
    return next !== undefined;
  });
}

export function startMaintenance(services: Services, checker: Checker): void {
  const { admission, database, log } = services;
  let isStopped = false;

  /** Tells how long to rest before the next step, or null if nothing was left to do. */
  async function step(): Promise<number | null> {
    const startedAt = performance.now();
    try {
      if (!(await relistSome(services)) && !(await judgeSome(services, checker))) return null;
      services.announceLeaderboards();
      const rest = admission.timeShares.restAfter(performance.now() - startedAt);
      return Math.max(MIN_REST_MS, rest);
    } catch (error) {
      if (database.isUp && !isStopped)
        log.warn(`Updating the leaderboards failed: ${messageOf(error)}`);
      return RETRY_MS;
    }
  }

  const run = coalesce(async () => {
    while (database.isUp && !isStopped) {
      const rest = await step();
      if (rest === null) return;
      await sleep(rest, null, { ref: false });
    }
  });

  database.onUp(run);
  services.onAccountChange(run);
  services.beforeStop(() => (isStopped = true));
}
