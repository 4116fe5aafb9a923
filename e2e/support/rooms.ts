import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/browser.js';
import { Racer } from '../../src/testing/rooms-client';
import { TestClock } from '../../src/testing/rooms-clock';
import { startTestServer, type TestServer } from '../../src/testing/server';
import { button } from './play';
import { startNetwork } from './rooms-network';

/** Unlike localhost, it is no secure context: the same as a server on a home network. */
const HOST = 'pocketwits.test';

export const PROJECTOR = { viewport: { width: 1440, height: 900 }, isMobile: false };

export interface Device {
  page: Page;
  network: Awaited<ReturnType<typeof startNetwork>>;
}

interface Fixtures {
  /** A browser of its own, with its own storage and network. An uncaught error fails the test. */
  device: (options?: BrowserContextOptions) => Promise<Device>;
  /** A program that has joined the room. */
  program: (code: string, name: string) => Promise<Racer>;
}

/** The server's clock stands still until a test moves it, so a slow machine changes nothing. */
export const test = base.extend<Fixtures, { clock: TestClock; server: TestServer }>({
  launchOptions: [
    { executablePath: findChromium(), args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`] },
    { scope: 'worker' },
  ],
  clock: [({ browserName: _ }, use) => use(new TestClock()), { scope: 'worker' }],
  server: [
    async ({ clock }, use) => {
      const env = { BUILD_DIR: process.env.BUILD_DIR, PUBLIC_URL: 'http://192.168.1.20:5000' };
      const server = await startTestServer({ clock, env });
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  device: async ({ browser, server }, use) => {
    const devices: Device[] = [];
    const errors: string[] = [];
    await use(async (options) => {
      const network = await startNetwork(server.services.port);
      const baseURL = `http://${HOST}:${network.port}`;
      const page = await (await browser.newContext({ baseURL, ...options })).newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      devices.push({ page, network });
      return { page, network };
    });
    for (const { page, network } of devices) {
      await page.context().close();
      network.stop();
    }
    expect(errors).toEqual([]);
  },
  program: async ({ server }, use) => {
    const racers: Racer[] = [];
    await use(async (code, name) => {
      const racer = new Racer(server.url, code, name);
      racers.push(racer);
      await racer.join();
      return racer;
    });
    for (const { socket } of racers) socket.close();
  },
});

export { expect };

export const seats = (page: Page) =>
  page.getByRole('list', { name: 'Players' }).getByRole('listitem');
export const podium = (page: Page) =>
  page.getByRole('list', { name: 'Podium' }).getByRole('listitem');

export async function openLobby(page: Page) {
  await page.goto('/lobby');
  await expect(button(page, 'Create room')).toBeEnabled();
}

/** From the lobby. Gives the room's code. */
export async function createRoom(page: Page, name?: string) {
  if (name) await page.getByLabel('Your name').fill(name);
  await button(page, 'Create room').click();
  return (await page.getByTestId('room-code').innerText()).replace(' ', '');
}

export async function giveName(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
}

export async function joinByLink(page: Page, code: string, name: string) {
  await page.goto(`/room?id=${code}`);
  await giveName(page, name);
  await expect(page.getByTestId('room-code')).toBeVisible();
}

/** Presses Start on the first page, and lets the countdown pass. */
export async function start(clock: TestClock, pages: Page[]) {
  await button(pages[0], 'Start').click();
  for (const page of pages)
    await expect(page.getByRole('button', { name: 'Room menu' })).toBeVisible();
  clock.skip(3000);
  for (const page of pages) await expect(page.getByTestId('countdown')).toBeHidden();
}

export async function endGame(page: Page) {
  await button(page, 'Room menu').click();
  await button(page, 'End game').click();
}

/** From now on, notes the scores that the room reports to a page. The function gives a player's last. */
export function overhearScores(page: Page) {
  const scores = new Map<string, number>();
  function hear(packets: string) {
    // Polling sends several packets at once, between record separators.
    for (const packet of packets.split('\x1e')) {
      if (!packet.startsWith('42["room-update"')) continue;
      const [, { players }] = JSON.parse(packet.slice(2));
      for (const { username, score } of players) scores.set(username, score);
    }
  }
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => hear(`${payload}`)));
  page.on('response', async (response) => {
    if (response.url().includes('transport=polling')) hear(await response.text().catch(() => ''));
  });
  return (name: string) => scores.get(name);
}

/** The live games in the device's database, the oldest first. */
export function liveGamesOn(page: Page) {
  return page.evaluate(async () => {
    const settled = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await settled(indexedDB.open('pocketwits'));
    const rowsOf = (table: string) => settled(db.transaction(table).objectStore(table).getAll());
    const [games, profiles] = [await rowsOf('games'), await rowsOf('profiles')];
    db.close();
    return games
      .filter(({ origin }) => origin === 'live')
      .sort((a, b) => a.startedAt - b.startedAt)
      .map(({ score, profileId }) => ({
        score: score as number,
        player: profiles.find(({ id }) => id === profileId).name as string,
      }));
  });
}

export async function liveScoresOn(page: Page) {
  return (await liveGamesOn(page)).map(({ score }) => score);
}
