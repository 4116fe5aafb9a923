import type { Learner } from '../stats/learn/learner';
import { storage, type DeviceStorage } from './device-storage';
import type { Watched } from './watch.svelte';

/** Counting a long history would hold up the other reads of a page that is opening. */
const CHECK_AFTER = 300;

/**
 * A profile's learner, which follows its games. The stored one shows at once, and is then checked
 * against the games. Call it while a component starts.
 */
export function watchLearner(
  profileId: () => string | undefined,
  source: DeviceStorage = storage,
): Watched<Learner> {
  let current: Learner | undefined = $state.raw();
  let hasFailed = $state(false);

  // Ahead of other effects, so that none sees one player with another's learner.
  $effect.pre(() => {
    const id = profileId();
    let stop: (() => void) | undefined;
    let isStale = false;
    current = undefined;
    hasFailed = false;
    const fail = (error: unknown): void => {
      source.errors.report(error);
      if (!isStale) hasFailed = true;
    };

    async function follow(id: string): Promise<void> {
      const repositories = await source.open();
      const stored = await repositories.storedLearner(id);
      if (stored && !isStale) {
        current = stored.learner;
        await new Promise((resolve) => setTimeout(resolve, CHECK_AFTER));
      }
      if (isStale) return;
      // One at a time, so that an older answer never replaces a newer one.
      let loading = Promise.resolve();
      const load = async (): Promise<void> => {
        const learner = isStale ? undefined : await repositories.loadLearner(id);
        if (!isStale) current = learner;
      };
      const onChange = (): void => void (loading = loading.then(load).catch(fail));
      stop = repositories.subscribe(() => repositories.gamesStamp(id), onChange, fail);
    }
    if (id !== undefined) follow(id).catch(fail);
    return () => {
      isStale = true;
      stop?.();
    };
  });

  return {
    get current() {
      return current;
    },
    get hasFailed() {
      return hasFailed;
    },
  };
}
