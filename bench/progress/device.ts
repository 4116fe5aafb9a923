import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { installApp } from '../../e2e/support/play';
import { findChromium } from '../../scripts/browser.js';

const CPU_SLOWDOWN = 4;
const LONGEST_WAIT = 60_000;

/**
 * Runs in the page. `window.opened` gives the time of the first frame after a table has answered
 * and a selector has a match. The address's fragment names both.
 */
const STOPWATCH = `window.opened = new Promise((resolve) => {
  const [table, selector] = decodeURIComponent(location.hash.slice(1)).split('|');
  if (!selector) return;
  let hasAnswered = false;
  function check() {
    if (!hasAnswered || !document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }
  const observer = new MutationObserver(check);
  observer.observe(document, { childList: true, subtree: true });
  const { objectStore } = IDBTransaction.prototype;
  IDBTransaction.prototype.objectStore = function (name) {
    if (name === table) this.addEventListener('complete', () => check((hasAnswered = true)));
    return objectStore.call(this, name);
  };
})`;

export interface Device {
  page: Page;
  /** How long `path` takes to read `table` and show `selector`, on a slow phone's processor. */
  timeToOpen(path: string, selector: string, table?: string): Promise<number>;
  close(): Promise<void>;
}

/** A phone with the app installed. It has a folder of its own, since a private window keeps its database in memory. */
export async function startDevice(url: string): Promise<Device> {
  const folder = mkdtempSync(join(tmpdir(), 'pocketwits-bench-'));
  const context = await chromium.launchPersistentContext(folder, {
    executablePath: findChromium(),
    viewport: { width: 360, height: 640 },
    isMobile: true,
  });
  context.setDefaultTimeout(LONGEST_WAIT);
  await context.addInitScript(STOPWATCH);
  const [page] = context.pages();
  await installApp(page, `${url}/settings`);

  return {
    page,
    async timeToOpen(path, selector, table = 'games') {
      const tab = await context.newPage();
      const devTools = await context.newCDPSession(tab);
      await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
      const fragment = encodeURIComponent(`${table}|${selector}`);
      await tab.goto(`${url}${path}#${fragment}`, { waitUntil: 'commit' });
      const time = await (await tab.waitForFunction('window.opened')).jsonValue();
      await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      // The week’s facts come last, and their summary must be stored before the tab closes.
      if (path === '/progress') await tab.waitForSelector('[data-testid=week][aria-busy=false]');
      await tab.close();
      return time as number;
    },
    async close() {
      await context.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
