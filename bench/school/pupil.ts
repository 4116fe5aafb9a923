import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { randomId } from '../../src/lib/engine/new-log';
import { answerTo } from '../../src/lib/games/shared/rules/problem';
import { logIn, signUp } from '../../src/lib/protocol/account';
import { readLeaderboard } from '../../src/lib/protocol/leaderboards';
import { createRoom } from '../../src/lib/protocol/rooms';
import { listIds, pull, push } from '../../src/lib/protocol/sync';
import { calculeteRecord } from '../../src/testing/records';
import { PASSWORD } from '../../src/testing/server-client';
import { Client } from './client';

const SCHOOL_ADDRESS = '127.0.0.2';
const BOARD = 'calculete/classic-easy';
const ANSWER_EVERY = 5000;
/** How long the app waits for an answer. */
const PATIENCE = 20_000;

/** What the pupils met. */
export class Experience {
  readonly waits: Record<string, number[]> = {};
  readonly refusals: string[] = [];

  async time<T>(kind: string, work: () => Promise<T>): Promise<T | undefined> {
    const startedAt = performance.now();
    try {
      return await work();
    } catch (error) {
      this.refusals.push(`${kind}: ${(error as Error).message}`);
    } finally {
      const wait = performance.now() - startedAt;
      (this.waits[kind] ??= []).push(wait);
      if (wait > PATIENCE) this.refusals.push(`${kind}: the app would have given up`);
    }
  }
}

/** Makes the calls that the app makes, and takes its seat with a key and a token as the app does. */
export class Pupil {
  /** The ids of the games that the server said it has. */
  readonly acknowledged: string[] = [];
  readonly #client: Client;
  readonly #key = randomId() + randomId();
  #cursor = 0;
  #socket: Socket | undefined;
  #question = '';

  constructor(
    url: string,
    readonly name: string,
    private readonly experience: Experience,
  ) {
    this.#client = new Client(url, SCHOOL_ADDRESS);
  }

  async enter(kind: 'sign-up' | 'log-in'): Promise<void> {
    const session = await this.experience.time(kind, () =>
      this.#client.call(kind === 'log-in' ? logIn : signUp, {
        name: this.name,
        password: PASSWORD,
      }),
    );
    if (session) this.#client.token = session.token;
  }

  async syncAndRead(): Promise<void> {
    const games = [calculeteRecord(randomId(), 1500 + Math.floor(Math.random() * 2000))];
    await this.experience.time('sync', async () => {
      const { stored, refused } = await this.#client.call(push, { games });
      if (refused.length > 0) throw new Error(refused[0].reason);
      this.acknowledged.push(...stored);
      this.#cursor = (await this.#client.call(pull, { cursor: this.#cursor })).cursor;
    });
    await this.experience.time('board', () => this.#client.call(readLeaderboard, { id: BOARD }));
  }

  async createRoom(): Promise<string | undefined> {
    const room = await this.experience.time('room', () =>
      this.#client.call(createRoom, this.#visitor),
    );
    return room?.roomId;
  }

  async join(roomId: string): Promise<void> {
    const { url, agent } = this.#client;
    const socket = (this.#socket = io(url, {
      forceNew: true,
      transports: ['websocket'],
      reconnection: false,
      agent: agent as never,
    }));
    socket.on('new-problem', ({ problem }) => (this.#question = problem.question));
    socket.on('game-record', ({ record }) => this.acknowledged.push(record.id));
    socket.on('error', ({ code, message }) => {
      if (code !== 'game-over') this.experience.refusals.push(`race: ${message}`);
    });
    socket.emit('join-room', { roomId, ...this.#visitor, versions: { 'math-race': 1 } });
    await this.experience.time('room', () => this.#hear('seated'));
  }

  /** Answers until shortly before the end, and waits for the result. */
  async race(roomId: string, isCreator: boolean): Promise<void> {
    const ending = this.#hear('game-record', 63_000 + PATIENCE).catch((error: Error) =>
      this.experience.refusals.push(error.message),
    );
    if (isCreator) this.#socket?.emit('start-game', { roomId });
    await this.#hear('new-problem').catch(() => {});
    const lastAt = performance.now() + 55_000;
    await sleep(Math.random() * ANSWER_EVERY);
    for (let seq = 1; this.#question && performance.now() < lastAt; seq++) {
      const answer = answerTo(this.#question);
      this.#socket?.emit('submit-answer', { roomId, answer, seq, index: seq - 1 });
      await this.experience.time('answer', () => this.#hear('new-problem'));
      await sleep(ANSWER_EVERY);
    }
    await ending;
    this.#socket?.emit('leave-room', { roomId });
    this.#socket?.close();
  }

  async countLost(): Promise<number> {
    const held = new Set((await this.#client.call(listIds, {})).ids);
    this.#client.agent.destroy();
    return this.acknowledged.filter((id) => !held.has(id)).length;
  }

  get #visitor(): { username: string; key: string; token: string } {
    return { username: this.name, key: this.#key, token: this.#client.token };
  }

  #hear(event: string, patience = PATIENCE): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`no ${event} came`)), patience);
      this.#socket?.once(event, () => resolve(clearTimeout(timer)));
    });
  }
}
