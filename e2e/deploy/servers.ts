import { expect } from '@playwright/test';
import { createRoom } from '../../src/lib/protocol/rooms';
import { Racer } from '../../src/testing/rooms-client';
import { sharedPocketBase } from '../../src/testing/server-env';
import type { ServerProcess } from '../../src/testing/server-process';
import { startServer } from '../support/server';
import { startValkey } from './programs';

/** Two servers on one Valkey. West runs the PocketBase, so east is the one to kill. */
export async function startServers(env: Record<string, string> = {}) {
  const valkey = await startValkey();
  const shared = { ...env, REDIS_URL: valkey.url };
  const west = await startServer(shared);
  const east = await startServer({ ...shared, ...(await sharedPocketBase(west.dataDir)) });
  async function stop() {
    await east.stop();
    await west.stop();
    await valkey.stop();
  }
  return { valkey, west, east, stop };
}

export type Servers = Awaited<ReturnType<typeof startServers>>;

const racers: Racer[] = [];

export function connect(...args: ConstructorParameters<typeof Racer>) {
  racers.push(new Racer(...args));
  return racers[racers.length - 1];
}

export function closeSockets() {
  for (const { socket } of racers.splice(0)) socket.close();
}

/** Seats a player. With a key it is an app, and without one a program of the plain protocol. */
export async function seat(server: ServerProcess, roomId: string, name: string, key?: string) {
  const racer = connect(server.url, roomId, name);
  expect(await racer.join({ key })).toBeUndefined();
  return racer;
}

/** A running race that lives at `home`, with a player at each server. The first is its creator. */
export async function race(home: ServerProcess, players: Record<string, ServerProcess>) {
  const { roomId } = await home.call(createRoom, { username: Object.keys(players)[0] });
  const seated: Racer[] = [];
  for (const [name, server] of Object.entries(players))
    seated.push(await seat(server, roomId, name));
  expect(await seated[0].send('start-game')).toBeUndefined();
  await Promise.all(seated.map((racer) => racer.next('new-problem')));
  return seated;
}

/** Gives a right answer, and waits for the next problem. */
export async function solve(racer: Racer) {
  const seen = racer.all('new-problem').length;
  expect(await racer.send('submit-answer', { answer: racer.rightAnswer })).toBeUndefined();
  await expect.poll(() => racer.all('new-problem').length).toBe(seen + 1);
}

/** Ends the race, and gives how many problems each player solved, which all must have heard. */
export async function finish(creator: Racer, ...others: Racer[]) {
  expect(await creator.send('end-game')).toBeUndefined();
  const { players } = await creator.next('game-over');
  for (const other of others) expect((await other.next('game-over')).players).toEqual(players);
  return Object.fromEntries(players.map(({ username, solvedCount }) => [username, solvedCount]));
}

export function connectedIn(racer: Racer) {
  const players = racer.last('room-update')?.players ?? [];
  return players.filter(({ connected }) => connected).map(({ username }) => username);
}
