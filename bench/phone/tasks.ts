import type { Browser, Page } from '@playwright/test';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  dur?: number;
  args?: { name?: string };
}

/** The milliseconds of each task on the page's thread. The page itself can see only those over 50. */
export async function tasksDuring(
  browser: Browser,
  page: Page,
  work: () => Promise<unknown>,
): Promise<number[]> {
  await browser.startTracing(page, { categories: ['toplevel'] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const pageThreads = events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const tasks = events
    .filter((event) => event.name.endsWith('::RunTask') && pageThreads.includes(threadOf(event)))
    .map(({ dur = 0 }) => dur / 1000);
  if (tasks.length === 0) throw new Error('The trace holds no task of the page.');
  return tasks;
}
