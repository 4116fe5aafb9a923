/** Returns the function that lets the screen sleep again. A refusal costs only comfort. */
export function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function release(): void {
    void lock?.then((held) => held?.release());
  }

  // A browser drops the lock whenever the page is hidden.
  function request(): void {
    if (document.hidden) return;
    release();
    lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  }

  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    release();
  };
}
