import { expect, test } from '@playwright/test';
import { holdBackWorker } from '../support/service-worker';
import { startStaticHost } from '../support/static-host';
import { SOLO_GAMES } from '../support/walk/places';
import { walk } from '../support/walk/walk';
import { FROZEN } from '../support/walk/walker';
import { RELEASE_SITE } from './build';

/** The release has other faults of navigation. This walk meets the frozen board before any of them. */
const SEED = '4996';

test('the random walk catches the frozen board of the release', async ({ browser }) => {
  const host = await startStaticHost({ folder: RELEASE_SITE });
  const context = await browser.newContext({ baseURL: host.url, reducedMotion: 'reduce' });
  await holdBackWorker(context);
  try {
    await expect(walk(context, SEED, 40, SOLO_GAMES)).rejects.toThrow(
      new RegExp(`reload, resume, .*leave\\n.*${FROZEN}`),
    );
  } finally {
    await context.close();
    host.stop();
  }
});
