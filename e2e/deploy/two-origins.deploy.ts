// What the Pages workflow publishes: the app under a sub-path of a plain host, with a server elsewhere.
import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { tempFolder } from '../../src/testing/server-env';
import { walkJourney } from '../support/journey';
import { button } from '../support/play';
import { createRoom, seats } from '../support/rooms';
import { expect, test } from '../support/server-test';
import { startStaticHost } from '../support/static-host';
import { closeSockets, connect } from './servers';

const BASE_PATH = '/pocketwits';

let folder: string;
let host: Awaited<ReturnType<typeof startStaticHost>>;

test.beforeAll(async ({ server }) => {
  test.setTimeout(600_000);
  folder = tempFolder();
  const env = { ...process.env, BASE_PATH, SERVER_URL: server.url, BUILD_DIR: folder };
  await promisify(execFile)(process.execPath, ['--import', 'tsx', 'scripts/build/app.ts'], { env });
  host = await startStaticHost({ folder, base: BASE_PATH });
});

test.afterAll(() => {
  host?.stop();
  rmSync(folder, { recursive: true });
});

test.afterEach(() => {
  const isStray = (path: string) =>
    !path.startsWith(`${BASE_PATH}/`) || /\/(api|pb|socket\.io)\//.test(path);
  expect(host.requests.filter(isStray)).toEqual([]);
});

test('a game played offline reaches the board, and a second device', async ({
  page,
  newDevice,
}) => {
  await walkJourney(host.url, page, await newDevice());
});

test('a room is made on the static host, and lives on the server', async ({ page, server }) => {
  await page.goto(`${host.url}/lobby`);
  await expect(button(page, 'Create room')).toBeEnabled();
  const ben = connect(server.url, await createRoom(page, 'Ada'), 'Ben');
  await ben.join();
  await expect(seats(page)).toHaveCount(2);
  await button(page, 'Start').click();
  const { problem } = await ben.next('new-problem');
  await expect(page.getByTestId('question')).toContainText(problem.question.split(' ')[0]);
  closeSockets();
});
