/**
 * Runs `work` on each call, but never twice at once: all calls during a run share one more run
 * after it. A call's promise settles with a run that began after the call.
 */
export function coalesce<T>(work: () => Promise<T>): () => Promise<T> {
  let running: Promise<T> | undefined;
  let next: Promise<T> | undefined;

  function start(): Promise<T> {
    next = undefined;
    running = work().finally(() => (running = undefined));
    return running;
  }

  return () => next ?? (running ? (next = running.then(start, start)) : start());
}
