/** Callers pass sentences, never requests, so no password, token or address reaches a log. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
}

export const consoleLog: Log = { info: console.log, warn: console.error };

const MOST_LINES_A_MINUTE = 60;
const LONGEST_LINE = 4000;

/** Keeps a failure that every request repeats from filling the disk. */
export function bounded(log: Log): Log {
  let lines = 0;
  function endMinute(): void {
    const dropped = lines - MOST_LINES_A_MINUTE;
    if (dropped > 0) log.warn(`Messages left out of the log in the last minute: ${dropped}.`);
    lines = 0;
  }
  const writer = (level: keyof Log) => (message: string) => {
    if (lines === 0) setTimeout(endMinute, 60_000).unref();
    lines += 1;
    if (lines <= MOST_LINES_A_MINUTE) log[level](message.slice(0, LONGEST_LINE));
  };
  return { info: writer('info'), warn: writer('warn') };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
