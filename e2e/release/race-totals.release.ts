// What the release counted is judged by today's rules.
import { expect, test } from '@playwright/test';
import { rmSync } from 'node:fs';
import { Racer } from '../../src/testing/rooms-client';
import { tempFolder } from '../../src/testing/server-env';
import type { ServerProcess } from '../../src/testing/server-process';
import { request, startRelease, startToday } from './support';

async function race(server: ServerProcess, username: string, answers: number) {
  const { roomId } = await request(server, '/api/rooms/create', { username });
  const racer = new Racer(server.url, roomId, username);
  await racer.join();
  await racer.send('start-game');
  for (let given = 0; given < answers; given++) {
    await racer.next('new-problem');
    racer.socket.emit('submit-answer', { roomId, answer: racer.rightAnswer });
  }
  await racer.send('end-game');
  await racer.next('game-over');
  racer.socket.close();
}

async function totalsOn(server: ServerProcess) {
  const rows: Record<string, unknown>[] = await request(server, '/api/leaderboard');
  return rows.map(({ username, score, gamesPlayed }) => [username, score, gamesPlayed]);
}

test('a seat with over 200 answers, and a big screen, leave the totals', async () => {
  const folder = tempFolder();
  let server = await startRelease(folder);
  try {
    const races = { Robot: [201, 3], Cheat: [202], Quick: [200], 'Big screen': [1] };
    await Promise.all(
      Object.entries(races).flatMap(([name, all]) => all.map((count) => race(server, name, count))),
    );
    await expect.poll(() => totalsOn(server)).toHaveLength(4);
    await server.stop();
    server = await startToday(server);
    expect(await totalsOn(server)).toEqual([
      ['Quick', 2000, 1],
      ['Robot', 30, 1],
    ]);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
});
