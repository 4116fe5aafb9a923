import type { Page } from '@playwright/test';
import { pull } from '../src/lib/protocol/sync';
import { PASSWORD } from '../src/testing/server-client';
import { expectAccessible } from './support/accessibility';
import { button } from './support/play';
import {
  createRoom,
  endGame,
  expect,
  giveName,
  liveScoresOn,
  openLobby,
  podium,
  seats,
  start,
  test,
} from './support/rooms';

async function logIn(page: Page, name: string) {
  await page.goto('/account');
  await page.getByLabel('Username').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Log in').click();
  await expect(page).toHaveURL(/\/lobby$/);
}

test('players with accounts meet through the live list', async ({ device, server, clock }) => {
  const [{ page: ida }, { page: jon }] = await Promise.all([device(), device()]);
  const [{ token }] = await Promise.all([server.signUp('Ida'), server.signUp('Jon')]);
  await Promise.all([logIn(ida, 'Ida'), logIn(jon, 'Jon')]);
  await Promise.all([openLobby(ida), openLobby(jon)]);
  await ida.getByLabel('List it').check();
  await createRoom(ida);
  await expectAccessible(jon);
  await jon.getByRole('link', { name: /Ida · 1 player/ }).click();
  await expect(seats(ida)).toHaveText([/^\s*Ida you, creator\s*$/, /^\s*Jon\s*$/]);

  await start(clock, [ida, jon]);
  await endGame(ida);
  await expect(podium(ida)).toHaveCount(2);
  await expect.poll(() => liveScoresOn(ida)).toEqual([0]);
  await ida.goto('/');
  await expect(ida.getByTestId('sync-status')).toHaveText('Synced');
  expect(await liveScoresOn(ida)).toEqual([0]);
  expect((await server.call(pull, { cursor: 0 }, token)).games).toHaveLength(1);
});

test('on the server’s own machine, the link is one that others can reach, or another', async ({
  device,
  server,
}) => {
  const { page } = await device({ baseURL: server.url, serviceWorkers: 'block' });
  // The test server listens on loopback alone, so it has no second network of its own to offer.
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      socket.send(String(message).replace('"others":[]', '"others":["http://10.0.0.7:5000"]'));
    });
  });
  await openLobby(page);
  const code = await createRoom(page, 'Ada');
  const link = page.getByLabel('Room link', { exact: true });
  await expect(link).toHaveValue(`http://192.168.1.20:5000/room?id=${code}`);
  await page.getByLabel('Address').selectOption('10.0.0.7:5000');
  await page.reload();
  await expect(link).toHaveValue(`http://10.0.0.7:5000/room?id=${code}`);
});

test('a bad code, a bad name and a missing room each get a sentence', async ({ device }) => {
  const { page } = await device();
  await openLobby(page);
  await button(page, 'Create room').click();
  await expect(page.getByText('Type a name.')).toBeVisible();
  await page.getByLabel('Room code').fill('123');
  await button(page, 'Join').click();
  await expect(page.getByText('A room’s code has 8 digits.')).toBeVisible();
  await page.getByLabel('Room code').fill('٠٠٠٠ ٠٠٠٠');
  await button(page, 'Join').click();
  await page.waitForURL(/id=00000000/);
  await giveName(page, '<b>Ada</b>');
  await expect(page.getByText('A name can have letters')).toBeVisible();
  await giveName(page, 'Ada');
  await expect(page.getByText('That room has ended')).toBeVisible();
});

test('offline, the lobby says why it is empty and offers the computer', async ({ device }) => {
  const { page } = await device();
  await page.route('**/api/**', (route) => route.abort());
  await page.goto('/lobby');
  await expect(page.getByText('Rooms need a connection to the server.')).toBeVisible();
  await page.getByRole('link', { name: 'Numbernauts Against the computer' }).click();
  await page.getByTestId('play').click();
  await expect(page.getByText('Computer', { exact: true })).toBeVisible();
});
