import { resolve } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { findChromium } from '../../scripts/browser.js';
import type { GameRecord } from '../../src/lib/engine/record';
import { health } from '../../src/lib/protocol/server-info';
import type { ServerProcess } from '../../src/testing/server-process';
import type { BenchWindow, SyncFigures } from './page';

const [{ output }] = (await build({
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    write: false,
    lib: { entry: resolve(import.meta.dirname, 'page.ts'), formats: ['iife'], name: 'bench' },
  },
})) as Rolldown.RolldownOutput[];

/** Runs `work` on a new device, which has logged in with `games` waiting in its outbox. */
export async function withDevice<T>(
  server: ServerProcess,
  games: GameRecord[],
  work: (page: Page) => Promise<T>,
): Promise<T> {
  // A profile on disk, as a player has. A private window keeps IndexedDB in memory.
  const context = await chromium.launchPersistentContext('', { executablePath: findChromium() });
  try {
    const [page] = context.pages();
    await page.addInitScript(output[0].code);
    await page.goto(server.url + health.path);
    await page.evaluate(
      ({ json, session }) => (window as BenchWindow).device.prepare(json, session),
      { json: JSON.stringify(games), session: await server.signUp('Ada') },
    );
    return await work(page);
  } finally {
    await context.close();
  }
}

export function sync(page: Page): Promise<SyncFigures> {
  return page.evaluate(() => (window as BenchWindow).device.sync());
}
