import { coalesce } from '../../lib/engine/coalesce';

interface Shared<T, Caller> {
  run(): Promise<T>;
  /** Those whom the next read is for. */
  waiting: Caller[];
  unanswered: number;
}

/**
 * Lets many callers share a read, without a cache that could go stale. Whoever arrives during a
 * read of the same key shares the next one, which therefore starts after they asked.
 */
export function sharedReads<T, Caller = void>(
  read: (key: string, callers: Caller[]) => Promise<T>,
): (key: string, caller: Caller) => Promise<T> {
  const open = new Map<string, Shared<T, Caller>>();

  function share(key: string): Shared<T, Caller> {
    const waiting: Caller[] = [];
    return { run: coalesce(() => read(key, waiting.splice(0))), waiting, unanswered: 0 };
  }

  return async (key, caller) => {
    const shared = open.get(key) ?? share(key);
    open.set(key, shared);
    shared.waiting.push(caller);
    shared.unanswered += 1;
    try {
      return await shared.run();
    } finally {
      if (--shared.unanswered === 0) open.delete(key);
    }
  };
}
