// Clients that would harm the others if they could, each kind from a loopback address of its own.
// They run in their own process until its parent asks what they did.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { randomId } from '../../src/lib/engine/new-log';
import { range } from '../../src/lib/engine/random';
import { deleteAccount, editAccount, recover, signUp } from '../../src/lib/protocol/account';
import { POCKETBASE_PATH, readLeaderboard } from '../../src/lib/protocol/leaderboards';
import { createRoom } from '../../src/lib/protocol/rooms';
import { MAX_BATCH_GAMES, push } from '../../src/lib/protocol/sync';
import { PASSWORD } from '../../src/testing/server-client';
import { minuteGames } from '../support/games';
import { Client } from './client';

const [url, largeAccountToken, length] = process.argv.slice(2);
const endsAt = performance.now() + Number(length);
/** For each kind, how many of its tries the server took, and how many it turned away. */
const tally: Record<string, [taken: number, refused: number]> = {};
let addresses = 10;

const newClient = (): Client => new Client(url, `127.0.0.${addresses++}`);

async function withAccount(name: string): Promise<Client> {
  const client = newClient();
  client.token = (await client.call(signUp, { name, password: PASSWORD })).token;
  return client;
}

async function count(kind: string, attempt: Promise<unknown>): Promise<void> {
  const isTaken = await attempt.then(Boolean, () => false);
  (tally[kind] ??= [0, 0])[isTaken ? 0 : 1] += 1;
}

/** Starts `atOnce` tries together, again and again, with a rest after each round. */
async function repeat(
  kind: string,
  { atOnce = 1, rest = 0, most = Infinity },
  attempt: () => Promise<unknown>,
): Promise<void> {
  for (let made = 0; made < most && performance.now() < endsAt; made += atOnce) {
    await Promise.all(range(1, atOnce).map(() => count(kind, attempt())));
    await sleep(rest);
  }
}

async function isAccepted(client: Client, path: string, body: Buffer | string): Promise<boolean> {
  const reply = await client.send(path, body);
  const answer = Buffer.concat(await reply.toArray()).toString();
  return reply.statusCode === 200 && !answer.includes('"stored":[]');
}

async function openSocket({ agent }: Client): Promise<WebSocket> {
  const address = `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`;
  const socket = new WebSocket(address, { agent }).on('error', () => {});
  await once(socket, 'open');
  socket.on('message', (data) => String(data) === '2' && socket.send('3'));
  socket.send('40');
  return socket;
}

/** Forty guests who read nothing, answer pings blindly, and say "ready" over and over. */
async function deafRoom(client: Client): Promise<boolean> {
  const { roomId } = await client.call(createRoom, { username: 'Deaf 1' });
  const sockets = await Promise.all(range(1, 40).map(() => openSocket(client)));
  await sleep(500);
  sockets.forEach((socket, seat) => {
    const guest = { roomId, username: `Deaf ${seat + 1}` };
    socket.send(`42${JSON.stringify(['join-room', guest])}`);
    socket.pause();
  });
  for (let tick = 0; tick < 1200 && performance.now() < endsAt; tick++) {
    await sleep(50);
    const message = tick % 60 ? `42${JSON.stringify(['ready', { roomId }])}` : '3';
    for (const socket of sockets) socket.send(message);
  }
  for (const socket of sockets) socket.terminate();
  return true;
}

const games = minuteGames(MAX_BATCH_GAMES, 'endless');
const batch = JSON.stringify({ games: games.map((game, n) => ({ ...game, id: `BATCH${n}` })) });
const stats = Object.fromEntries(range(1, 330_000).map((key) => [key.toString(36), 1]));
const summary = { ...games[0], origin: 'imported', seed: '', inputs: [] };
const hugeSummary = Buffer.from(
  JSON.stringify({ games: [{ ...summary, result: { score: 1, stats, rounds: [] } }] }),
);

const [reader, summariser, uploader] = await Promise.all(
  ['Reader', 'Summariser', 'Uploader'].map(withAccount),
);
const [deaf, hoarder, guesser, owner] = range(1, 4).map(newClient);
owner.token = largeAccountToken;
let listed = true;

process.once('message', () => process.send?.(tally, () => process.exit()));
process.once('disconnect', () => process.exit());
await Promise.all([
  repeat('rooms of 40 deaf guests', { rest: 1000 }, () => deafRoom(deaf)),
  repeat('board reads with no score', { atOnce: 100, rest: 5000 }, () =>
    reader.call(readLeaderboard, { id: 'calculete/classic-easy' }),
  ),
  repeat('3 MB summaries', { rest: 2000 }, () => isAccepted(summariser, push.path, hugeSummary)),
  repeat('endless uploads of 200 games', { rest: 100 }, () =>
    isAccepted(uploader, push.path, batch.replaceAll('BATCH', randomId())),
  ),
  repeat('idle rooms', { atOnce: 2, rest: 100, most: 358 }, () =>
    hoarder.call(createRoom, { username: 'Hoarder' }),
  ),
  repeat('idle sockets', { atOnce: 20, rest: 200, most: 5000 }, () => openSocket(hoarder)),
  repeat('board streams', { atOnce: 10, rest: 200, most: 3000 }, async () => {
    const stream = await hoarder.send(`${POCKETBASE_PATH}/api/realtime`);
    return stream.resume().statusCode === 200;
  }),
  repeat('wrong recovery codes', { atOnce: 10, rest: 2000 }, () =>
    guesser.call(recover, { name: randomId(), code: randomId(), password: PASSWORD }),
  ),
  repeat('listings of 50,000 games toggled', { rest: Number(length) / 25, most: 16 }, () =>
    owner.call(editAccount, { listed: (listed = !listed) }),
  ).then(() =>
    count('deletions of 50,000 games', owner.call(deleteAccount, { currentPassword: PASSWORD })),
  ),
]);
