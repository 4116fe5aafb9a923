import { once } from 'node:events';
import WebSocket from 'ws';
import { randomId } from '../../src/lib/engine/new-log';
import type { RaceView } from '../../src/lib/games/math-race/rules/race';
import { answerTo } from '../../src/lib/games/shared/rules/problem';
import type { ServerEvent, ServerEvents } from '../../src/lib/protocol/rooms-events';

const PATIENCE = 10_000;
/** The starts of Socket.IO's packets. */
const PACKET = { open: '0', ping: '2', pong: '3', connect: '40', event: '42' };
const SCORE = `${PACKET.event}["answer-result"`;

/**
 * Sends what the app sends for a guest in Math Race, and is always right. It speaks Socket.IO over
 * a plain WebSocket, since thousands of the usual client would fill a core before the server does.
 */
export class Player {
  /** When each answer was sent. */
  readonly sentAt: number[] = [];
  scoresHeard = 0;
  /** The scores of a player who has none are counted, and not parsed. */
  onScore: ((score: ServerEvents['answer-result']) => void) | undefined;
  ending: ServerEvents['game-over'] | undefined;
  readonly credentials: object;
  #roomId = '';
  #socket: WebSocket | undefined;
  #view: RaceView | null = null;
  #onEvent: ((event: ServerEvent) => void) | undefined;

  constructor(readonly username: string) {
    const key = randomId(24);
    this.credentials = { username, key, avatar: 'fox', utcOffset: 0, keepsRecord: true };
  }

  async join(url: string, roomId: string): Promise<void> {
    this.#roomId = roomId;
    const socket = (this.#socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`));
    socket.on('message', (data) => this.#receive(String(data)));
    await once(socket, 'open');
    if (await this.#until((event) => event === 'room-update')) return;
    throw new Error(`${this.username} got no seat.`);
  }

  send(event: string, data: object = {}): void {
    this.#socket?.send(PACKET.event + JSON.stringify([event, { ...data, roomId: this.#roomId }]));
  }

  async untilFirstProblem(): Promise<void> {
    if (await this.#until(() => this.#view !== null)) return;
    throw new Error(`${this.username} got no problem.`);
  }

  async untilOver(): Promise<void> {
    if (!this.ending) await this.#until((event) => event === 'game-over');
  }

  /** Gives the time until `game-state` has the next problem, which is when the app shows it. */
  async answer(): Promise<number> {
    const { index, question } = this.#view as RaceView;
    const sentAt = performance.now();
    const seq = this.sentAt.push(sentAt);
    this.send('submit-answer', { answer: answerTo(question), index, seq });
    await this.#until(() => this.#view?.index !== index);
    return performance.now() - sentAt;
  }

  leave(): void {
    this.#socket?.terminate();
  }

  /** Tells whether an event for which `isDone` holds came in time. */
  #until(isDone: (event: ServerEvent) => boolean): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE, false);
      this.#onEvent = (event) => {
        if (!isDone(event)) return;
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  #receive(packet: string): void {
    if (packet.startsWith(SCORE)) {
      this.scoresHeard += 1;
      this.onScore?.(JSON.parse(packet.slice(2))[1]);
    } else if (packet.startsWith(PACKET.event)) {
      const [event, data] = JSON.parse(packet.slice(2));
      if (event === 'game-state') this.#view = data.view;
      if (event === 'game-over') this.ending = data;
      this.#onEvent?.(event);
    } else if (packet === PACKET.ping) this.#socket?.send(PACKET.pong);
    else if (packet.startsWith(PACKET.open)) this.#socket?.send(PACKET.connect);
    else if (packet.startsWith(PACKET.connect)) {
      this.send('join-room', { ...this.credentials, versions: { 'math-race': 3 } });
    }
  }
}
