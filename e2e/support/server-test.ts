import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import type { ServerProcess } from '../../src/testing/server-process';
import { startServer } from './server';
import { fixSeeds } from './seeds';
import { holdBackWorker } from './service-worker';

interface Fixtures {
  /** Opens a page on another device, which shares nothing with the others. */
  newDevice: () => Promise<Page>;
}

/** For tests that share a real server, each with names of its own. An uncaught error fails the test. */
export const test = base.extend<Fixtures, { server: ServerProcess }>({
  server: [
    async ({ browserName: _ }, use) => {
      const server = await startServer();
      await server.whenUp();
      await use(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const errors: string[] = [];
    context.on('weberror', (problem) => errors.push(problem.error().message));
    await holdBackWorker(context);
    await fixSeeds(context);
    await use(context);
    expect(errors).toEqual([]);
  },
  newDevice: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      context.on('weberror', (problem) => errors.push(problem.error().message));
      await holdBackWorker(context);
      await fixSeeds(context, contexts.length);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export { expect };
