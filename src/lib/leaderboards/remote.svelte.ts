import { untrack } from 'svelte';
import { coalesce } from '../engine/coalesce';
import { errors } from '../errors/errors.svelte';
import { isStorageFailure } from '../errors/storage-failure';
import { REMOTE_PREFIX } from '../storage/cache';
import { storage, type Repositories } from '../storage/device-storage';
import { CallFailure } from '../sync/engine/api';

/** Every challenge has a leaderboard of its own, so old copies must go. */
const FORGET_AFTER = 90 * 86_400_000;

interface Copy<T> {
  value: T;
  /** By the device's calendar. */
  at: number;
}

export interface Source<T> {
  /** Names the copy that is kept for offline. */
  key: string;
  read(): Promise<T>;
  /** Calls back when the value may have changed, until the function that it gives is called. */
  follow?(onChange: () => void): () => void;
}

type Failure = CallFailure['code'];

export interface Remote<T> {
  readonly latest: Copy<T> | undefined;
  /** Whether the first read, or one that the player asked for, is under way. `latest` may be old. */
  readonly isLoading: boolean;
  /** Why the last read failed, so that `latest` may be old. */
  readonly failure: Failure | undefined;
  retry(): void;
}

/** A copy that cannot be kept or read loses no game, so only a bug is reported. */
function useCache<T>(work: (repositories: Repositories) => Promise<T>): Promise<T | undefined> {
  return storage
    .open()
    .then(work)
    .catch((error: unknown) => void (isStorageFailure(error) || errors.report(error)));
}

/** A value from the server, with its last copy at once. Call it while a component starts. */
export function remote<T>(sourceOf: () => Source<T> | null): Remote<T> {
  let latest: Copy<T> | undefined = $state.raw();
  let isLoading = $state(true);
  let failure: Failure | undefined = $state();
  let readAgain: (() => void) | undefined;

  function connect({ key, read, follow }: Source<T>): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    let unfollow: (() => void) | undefined;

    const refresh = coalesce(async () => {
      const [outcome] = await Promise.allSettled([read()]);
      if (signal.aborted) return;
      isLoading = false;
      if (outcome.status === 'rejected') {
        const error: unknown = outcome.reason;
        failure = error instanceof CallFailure ? error.code : 'no-answer';
        if (!(error instanceof CallFailure)) errors.report(error);
        return;
      }
      const fetched = { value: outcome.value, at: Date.now() };
      [latest, failure] = [fetched, undefined];
      void useCache(({ cacheWithExpiry }) =>
        cacheWithExpiry(REMOTE_PREFIX, key, fetched, FORGET_AFTER),
      );
    });
    readAgain = refresh;

    // A hidden tab lets go of its stream, since a browser opens only six to one server.
    function followWhileVisible(): void {
      unfollow?.();
      unfollow = document.hidden ? undefined : follow?.(refresh);
      if (!document.hidden) void refresh();
    }

    void useCache(({ readCache }) => readCache(REMOTE_PREFIX + key)).then((copy) => {
      if (!signal.aborted) latest ??= copy as Copy<T> | undefined;
    });
    document.addEventListener('visibilitychange', followWhileVisible, { signal });
    addEventListener('online', followWhileVisible, { signal });
    followWhileVisible();
    return () => {
      listening.abort();
      unfollow?.();
    };
  }

  $effect(() => {
    const source = sourceOf();
    [latest, failure, isLoading] = [undefined, undefined, source !== null];
    if (source) return untrack(() => connect(source));
  });

  return {
    get latest() {
      return latest;
    },
    get isLoading() {
      return isLoading;
    },
    get failure() {
      return failure;
    },
    retry() {
      isLoading = true;
      readAgain?.();
    },
  };
}
