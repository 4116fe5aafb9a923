import { test as base, expect } from '@playwright/test';
import { fixSeeds } from './seeds';
import { holdBackWorker } from './service-worker';
import { startStaticHost } from './static-host';

/** For tests that need no server. An uncaught error in the page fails the test. */
export const test = base.extend<object, { staticUrl: string }>({
  staticUrl: [
    async ({ browserName: _ }, use) => {
      const host = await startStaticHost();
      await use(host.url);
      host.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ staticUrl }, use) => use(staticUrl),
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await holdBackWorker(page.context());
    await fixSeeds(page.context());
    await use(page);
    expect(errors).toEqual([]);
  },
});

export { expect };
