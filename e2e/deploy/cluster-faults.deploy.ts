import { expect, test } from '@playwright/test';
import { createRoom, joinRoom } from '../../src/lib/protocol/rooms';
import { joinByLink } from '../support/rooms';
import { closeSockets, connect, connectedIn, finish, race, seat, solve } from './servers';
import { startServers, type Servers } from './servers';

const GONE = {
  code: 'not-found',
  reason: 'room-ended',
  message: expect.stringContaining('That room has ended'),
};

let servers: Servers;
test.beforeEach(async () => void (servers = await startServers()));
test.afterEach(async () => {
  closeSockets();
  await servers.stop();
});

test('a killed server’s players rejoin the rooms that live on, and its own rooms are gone', async () => {
  const { west, east } = servers;
  const { token } = await west.signUp('Host');
  const open = await east.call(createRoom, { username: 'Host', token, listed: true });
  await connect(east.url, open.roomId, 'Host').join({ token });
  const watcher = connect(west.url, '', 'Watcher');
  await watcher.send('watch-lobby', { token });
  await expect.poll(() => watcher.last('lobby-update').rooms).toHaveLength(1);

  const [[ada, ben, cy], [dora, eve]] = await Promise.all([
    race(west, { Ada: west, Ben: east, Cy: east }),
    race(east, { Dora: west, Eve: east }),
  ]);
  const key = 'the-key-of-an-app';
  await ben.join({ key });
  await ben.next('new-problem');
  await solve(ben);
  await solve(cy);
  await east.kill('SIGKILL');

  const eveAgain = connect(west.url, eve.roomId, 'Eve').join();
  const benAgain = await seat(west, ben.roomId, 'Ben', key);
  expect(benAgain.last('new-problem')).toEqual(ben.last('new-problem'));
  await solve(benAgain);
  expect(await dora.next('error')).toEqual(GONE);
  expect(await eveAgain).toBe('not-found');
  await expect.poll(() => watcher.last('lobby-update').rooms).toEqual([]);

  // A seat without a key is free only once its server counts as dead.
  await expect.poll(() => connectedIn(ada)).toEqual(['Ada', 'Ben']);
  const cyAgain = await seat(west, cy.roomId, 'Cy');
  expect(await finish(ada, benAgain, cyAgain)).toEqual({ Ada: 0, Ben: 2, Cy: 1 });

  await east.restart();
  const request = { roomId: dora.roomId, username: 'Fay' };
  await expect(east.call(joinRoom, request)).rejects.toMatchObject({ status: 404 });
});

test('the app says so when its room has died with another server', async ({ browser }) => {
  const { west, east } = servers;
  const { roomId } = await east.call(createRoom, { username: 'Ada' });
  const ada = await seat(east, roomId, 'Ada');
  const page = await browser.newPage({ baseURL: west.url });
  await joinByLink(page, roomId, 'Ben');
  await ada.send('start-game');
  await expect(page.getByTestId('question')).toContainText(/\d/);
  await east.kill('SIGKILL');
  await expect(page.getByText('That room has ended')).toBeVisible();
  await page.close();
});

test('a race outlives a restart of Valkey, which loses all its data', async () => {
  const { west, east, valkey } = servers;
  const waiting = await east.call(createRoom, { username: 'Dora' });
  const [ada, ben, cy] = await race(west, { Ada: west, Ben: east, Cy: east });
  await valkey.stop();
  await expect.poll(east.output).toContain('Valkey stopped answering');

  await solve(ada);
  await east.signUp('Meanwhile');
  const made = await west.call(createRoom, { username: 'Eve' });
  cy.socket.close();
  const delayed = solve(ben);
  await valkey.start();
  await delayed;

  await expect.poll(() => connectedIn(ada)).toEqual(['Ada', 'Ben']);
  await seat(west, waiting.roomId, 'Fay');
  await seat(east, made.roomId, 'Gus');
  expect(await finish(ada, ben)).toEqual({ Ada: 1, Ben: 1, Cy: 0 });
  expect(ben.all('answer-result').map(({ username }) => username)).toEqual(['Ada', 'Ben']);
  expect([...ada.all('error'), ...ben.all('error')]).toEqual([]);
  expect(east.output()).toContain('Valkey is up again');
});

test('an outage longer than a lease ends no room', async () => {
  const { west, east, valkey } = servers;
  const [ada, ben] = await race(west, { Ada: west, Ben: east });
  await valkey.stop();
  await expect.poll(east.output).toContain('Valkey stopped answering');
  expect(await ben.send('submit-answer', { answer: ben.rightAnswer })).toBe('unavailable');
  await valkey.start();
  await solve(ben);
  expect(await finish(ada, ben)).toEqual({ Ada: 0, Ben: 1 });
});

test('a server that stalls and comes back has its players connect again', async () => {
  const { west, east } = servers;
  const [ada, ben] = await race(west, { Ada: west, Ben: east });
  // `kill` resolves only when the process ends.
  void east.kill('SIGSTOP');
  try {
    await expect.poll(() => connectedIn(ada)).toEqual(['Ada']);
  } finally {
    void east.kill('SIGCONT');
  }
  await expect.poll(() => ben.socket.connected).toBe(false);
  const benAgain = await seat(east, ben.roomId, 'Ben');
  await benAgain.next('new-problem');
  await solve(benAgain);
  expect(await finish(ada, benAgain)).toEqual({ Ada: 0, Ben: 1 });
});

test('on SIGTERM a server ends its games for the players at other servers too', async () => {
  const { west, east } = servers;
  const [ada] = await race(east, { Ada: west });
  await solve(ada);
  expect(await east.kill('SIGTERM')).toBe(0);
  const { players, leaderboard } = await ada.next('game-over');
  expect(players).toMatchObject([{ username: 'Ada', solvedCount: 1 }]);
  expect(leaderboard).toMatchObject([{ username: 'Ada', gamesPlayed: 1 }]);
});

test('a server stops cleanly while Valkey is down', async () => {
  const { west, east, valkey } = servers;
  await race(east, { Ada: west });
  await valkey.stop();
  expect(await east.kill('SIGTERM')).toBe(0);
});
