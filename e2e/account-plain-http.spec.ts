import { findChromium } from '../scripts/browser.js';
import { listIds } from '../src/lib/protocol/sync';
import { awaitLogin, boardRows, submitLogin } from './support/account';
import { answerRightly } from './support/calculete';
import { awaitResult, awaitStartView, openGame, startGame, topFive } from './support/play';
import { expect, test } from './support/server-test';

const HOST = 'home-network.test';

test('over plain HTTP, two tabs finish a game at once and each is stored once', async ({
  playwright,
  server,
}) => {
  const { token } = await server.signUp('Plain');
  const browser = await playwright.chromium.launch({
    executablePath: findChromium(),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'],
  });
  const context = await browser.newContext({ baseURL: server.url.replace('127.0.0.1', HOST) });
  const uploaded: string[] = [];
  context.on('request', (request) => {
    if (!request.url().endsWith('/push')) return;
    uploaded.push(...request.postDataJSON().games.map((game: { id: string }) => game.id));
  });

  const [first, second] = [await context.newPage(), await context.newPage()];
  await first.goto('/account');
  expect(await first.evaluate(() => [isSecureContext, 'locks' in navigator])).toEqual([
    false,
    false,
  ]);
  await submitLogin(first, 'Log in', 'Plain');
  await awaitLogin(first);

  // The tabs share one clock.
  await openGame(first, '/calculete');
  await second.goto('/calculete');
  await awaitStartView(second);
  await startGame(first, { countdown: false });
  await second.getByTestId('play').tap();
  await expect(second.getByTestId('countdown')).toBeVisible();
  await first.clock.runFor(3000);
  await answerRightly(first, 2);
  await answerRightly(second, 1);
  await first.clock.fastForward(60_000);
  await Promise.all([awaitResult(first), awaitResult(second)]);

  await expect(topFive(second)).toHaveText([/^2/, /^1/]);
  await expect.poll(async () => (await server.call(listIds, {}, token)).ids).toHaveLength(2);
  // Without Web Locks, both tabs may send a game.
  expect([...new Set(uploaded)].sort()).toEqual((await server.call(listIds, {}, token)).ids.sort());
  await first.goto('/leaderboards');
  await expect(boardRows(first).filter({ hasText: 'Plain' })).toContainText('2 points');
  await browser.close();
});
