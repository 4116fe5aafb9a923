import { storage, type DeviceStorage, type Repositories } from './device-storage';

export interface Watched<T> {
  /** Undefined until the first answer, and where the query has failed. */
  readonly current: T | undefined;
  readonly hasFailed: boolean;
}

/**
 * A database query that follows both the database and runes. Dexie's `liveQuery` cannot see
 * runes, so `inputs` reads them and `query` gets their values. Call it while a component starts.
 */
export function watch<const Inputs, T>(
  inputs: () => Inputs,
  query: (repositories: Repositories, inputs: Inputs) => Promise<T>,
  source: DeviceStorage = storage,
): Watched<T> {
  let current: T | undefined = $state.raw();
  let hasFailed = $state(false);

  $effect(() => {
    const values = inputs();
    let stop: (() => void) | undefined;
    let isStale = false;
    current = undefined;
    hasFailed = false;
    const fail = (error: unknown): void => {
      source.errors.report(error);
      if (!isStale) hasFailed = true;
    };
    source.open().then((repositories) => {
      if (isStale) return;
      stop = repositories.subscribe(
        () => query(repositories, values),
        (answer) => (current = answer),
        fail,
      );
    }, fail);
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
