// Ten times the usual input, against the usual one: the server's time, and the memory that it allocates.
import { randomId } from '../../src/lib/engine/new-log';
import { range } from '../../src/lib/engine/random';
import { quizBot } from '../../src/lib/games/shared/rules/quiz-bot';
import { calculete } from '../../src/lib/games/calculete/rules/v1';
import { editAccount } from '../../src/lib/protocol/account';
import { createRoom } from '../../src/lib/protocol/rooms';
import { pull, push } from '../../src/lib/protocol/sync';
import { playedRecord } from '../../src/testing/records';
import { Racer } from '../../src/testing/rooms-client';
import { clientOf } from '../../src/testing/server-client';
import { startHost } from '../rooms/host';
import { median, printRatio, RUNS, timed } from '../support/figures';
import { minuteGames } from '../support/games';

/** Prepares `size` of some input, and gives the work that is measured. */
type Case = (size: number) => Promise<() => Promise<unknown>>;

const host = await startHost('real');
const server = clientOf(host.url);
let players = 0;
const newToken = async (): Promise<string> => (await server.signUp(`Player ${++players}`)).token;

async function store(games: unknown[], token: string): Promise<void> {
  const { stored } = await server.call(push, { games }, token);
  if (stored.length !== games.length) throw new Error('The server did not store every game.');
}

/** Rooms of four, past their countdown. The work is everyone's answers, and the results. */
async function races(rooms: number, answers: number): ReturnType<Case> {
  const started = await Promise.all(range(1, rooms).map(startRace));
  return () =>
    Promise.all(
      started.map(async (racers) => {
        await Promise.all(racers.map((racer) => racer.solve(answers)));
        await racers[0].send('end-game');
        await racers[0].next('game-over');
        for (const { socket } of racers) socket.close();
      }),
    );
}

async function startRace(): Promise<Racer[]> {
  const { roomId } = await server.call(createRoom, { username: 'Racer 1' });
  const racers = range(1, 4).map((seat) => new Racer(host.url, roomId, `Racer ${seat}`));
  for (const racer of racers) await racer.join();
  await racers[0].send('start-game');
  await Promise.all(racers.map((racer) => racer.next('new-problem')));
  return racers;
}

const CASES: [name: string, usual: number, prepare: Case][] = [
  [
    'games in a push',
    20,
    async (size) => {
      const [games, token] = [minuteGames(size, randomId()), await newToken()];
      return () => store(games, token);
    },
  ],
  [
    'games in a pull',
    20,
    async (size) => {
      const token = await newToken();
      await store(minuteGames(size, randomId()), token);
      return () => server.call(pull, { cursor: 0 }, token);
    },
  ],
  [
    'seconds of play in each of ten records',
    60,
    async (seconds) => {
      const stakes = { rightPoints: 1, wrongPoints: 0, rightSeconds: 0, wrongSeconds: 0 };
      const settings = {
        mode: 'custom',
        level: 'hard',
        operators: ['+', '×'],
        timed: true,
        seconds,
        ...stakes,
      };
      const games = range(1, 10).map(() =>
        playedRecord(calculete, settings, randomId(), [quizBot(1500, 95)]),
      );
      const token = await newToken();
      return () => store(games, token);
    },
  ],
  [
    'preferences in an edit',
    20,
    async (size) => {
      const preferences = Object.fromEntries(range(1, size).map((n) => [`choice${n}`, n]));
      const token = await newToken();
      return () => server.call(editAccount, { preferences }, token);
    },
  ],
  ['answers of each of four racers', 9, (size) => races(1, size)],
  ['rooms of four', 1, (size) => races(size, 9)],
];

async function costOf(work: () => Promise<unknown>): Promise<[time: number, memory: number]> {
  await host.ask('allocated');
  const time = await timed(work);
  return [time, (await host.ask('allocated')) / 1e6];
}

try {
  for (const [name, usual, prepare] of CASES) {
    const costs: [number, number][][] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      costs[0].push(await costOf(await prepare(usual)));
      costs[1].push(await costOf(await prepare(10 * usual)));
    }
    for (const [column, unit] of ['ms', 'MB'].entries()) {
      const [baseline, value] = costs.map((runs) => median(runs.map((cost) => cost[column])));
      printRatio(`${10 * usual} ${name}, against ${usual}`, { value, baseline, most: 11, unit });
    }
  }
} finally {
  await host.stop();
}
