// Steps in the release's own words and wire format, so that they stay as they are when today's change.
import { expect, type Browser, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServerProcess, type ServerProcess } from '../../src/testing/server-process';
import { button } from '../support/play';
import { RELEASE_MARK, RELEASE_ROOT } from './build';

export const PASSWORD = 'correct horse';

/** A game of every released mode. */
export const releasedGames = () =>
  JSON.parse(readFileSync(join(RELEASE_ROOT, 'src/lib/games/fixtures/format-1.json'), 'utf8'));

export async function startRelease(dataDir: string) {
  const server = await startServerProcess({ built: true, root: RELEASE_ROOT, dataDir });
  await expect.poll(async () => (await request(server, '/api/health')).sync).toBe(true);
  return server;
}

/** Today's server, at the address and on the data of one that has stopped. */
export async function startToday({ url, dataDir }: Pick<ServerProcess, 'url' | 'dataDir'>) {
  const env = { PORT: new URL(url).port };
  const server = await startServerProcess({ built: true, dataDir, env });
  await server.whenUp();
  return server;
}

export async function request(server: ServerProcess, path: string, body?: object, token?: string) {
  const response = await fetch(server.url + path, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...(token && { authorization: token }) },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  expect(response.status, `${path}: ${answer.error}`).toBe(200);
  return answer;
}

export async function newDevice(browser: Browser, baseURL: string, errors: string[]) {
  const context = await browser.newContext({ baseURL });
  context.on('weberror', (problem) => errors.push(problem.error().message));
  return context.newPage();
}

export const closeDevices = (browser: Browser) =>
  Promise.all(browser.contexts().map((context) => context.close()));

export async function submitLogin(page: Page, action: string, name: string) {
  await page.goto('/account');
  await page.getByLabel('Username', { exact: true }).fill(name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, action).tap();
  await expect(button(page, action)).toHaveCount(0);
  await page.goto('/account');
  await expect(page.getByTestId('sync-status')).toHaveText('Synced');
}

export async function updateApp(page: Page) {
  await page.evaluate(() => navigator.serviceWorker.ready.then((worker) => void worker.update()));
  await expect(page.getByText('A new version is ready.')).toBeVisible({ timeout: 90_000 });
  // A new worker takes over only once the old one is idle, and a page that is opening keeps it busy.
  await page.waitForLoadState('networkidle');
  await Promise.all([page.waitForEvent('load', { timeout: 60_000 }), button(page, 'Update').tap()]);
}

/** Whether the page's files come from the release's precache. */
export const runsRelease = (page: Page) =>
  page.evaluate(
    async (mark) => (await fetch(`/${mark}`).catch(() => null))?.ok ?? false,
    RELEASE_MARK,
  );

export function rowsOnDevice(page: Page, table: string) {
  return page.evaluate(async (table) => {
    const settled = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await settled(indexedDB.open('pocketwits'));
    const rows = await settled(db.transaction(table).objectStore(table).getAll());
    db.close();
    return rows;
  }, table);
}
