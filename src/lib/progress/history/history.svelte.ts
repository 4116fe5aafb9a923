import { coalesce } from '../../engine/coalesce';
import { player } from '../../profiles/player.svelte';
import { storage } from '../../storage/device-storage';
import { historyRepository } from '../../storage/repositories/history';
import { watch } from '../../storage/watch.svelte';
import { loadHistoryCache, type HistoryCache } from './history-cache';

export interface History {
  /** Undefined until it has loaded, and where loading has failed. */
  readonly historyCache: HistoryCache | undefined;
  readonly hasFailed: boolean;
}

/** The player's history, kept up to date as games arrive. Call it while a component starts. */
export function watchHistory(): History {
  let loaded: { profileId: string; historyCache: HistoryCache } | undefined = $state.raw();
  let hasFailed = $state(false);

  const games = watch(
    () => player.id,
    async ({ use }, profileId) => {
      const { countGames, historyVersion } = use(historyRepository);
      return {
        profileId,
        count: await countGames(profileId),
        version: await historyVersion(profileId),
      };
    },
  );

  // One at a time, and only the latest: a first sync brings games in hundreds of batches.
  const refreshCache = coalesce(async () => {
    if (!games.current) return;
    const { profileId, count } = games.current;
    const historyCache = await storage.attempt(({ use }) =>
      loadHistoryCache(use(historyRepository), profileId, count),
    );
    hasFailed = !historyCache;
    if (historyCache) loaded = { profileId, historyCache };
  });

  $effect(() => {
    if (games.current) void refreshCache();
  });

  return {
    get historyCache() {
      return loaded?.profileId === player.id ? loaded.historyCache : undefined;
    },
    get hasFailed() {
      return hasFailed || games.hasFailed;
    },
  };
}
