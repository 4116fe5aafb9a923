import { io, type Socket } from 'socket.io-client';
import { answerTo } from '../lib/games/shared/rules/problem';
import type { ServerEvent, ServerEvents } from '../lib/protocol/rooms-events';

const NO_SUCH_EVENT = 'There is no such event.';

/** A real socket that keeps all that it hears. */
export class Racer {
  readonly socket: Socket;
  /** Every event, in order. */
  readonly heard: [event: string, ...data: unknown[]][] = [];
  readonly #taken = new Map<string, number>();
  #echo: (() => void) | undefined;

  constructor(
    url: string,
    public roomId: string,
    readonly username: string,
    options: Parameters<typeof io>[1] = {},
  ) {
    this.socket = io(url, { forceNew: true, reconnection: false, ...options });
    this.socket.onAny((event: string, ...data: { message?: string }[]) => {
      if (this.#echo && data[0]?.message === NO_SUCH_EVENT) this.#echo();
      else this.heard.push([event, ...data]);
    });
  }

  all<E extends ServerEvent>(event: E): ServerEvents[E][] {
    return this.heard.filter(([name]) => name === event).map(([, data]) => data as ServerEvents[E]);
  }

  last<E extends ServerEvent>(event: E): ServerEvents[E] {
    return this.all(event).at(-1) as ServerEvents[E];
  }

  /** The first such event that has not been taken yet. */
  async next<E extends ServerEvent>(event: E): Promise<ServerEvents[E]> {
    const index = this.#taken.get(event) ?? 0;
    this.#taken.set(event, index + 1);
    while (this.all(event).length <= index) {
      await new Promise((resolve) => this.socket.once(event as string, resolve));
    }
    return this.all(event)[index];
  }

  /** Resolves once the server has handled all that was sent, and all its answers are here. */
  async settle(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.#echo = resolve;
      this.socket.emit('echo');
    });
    this.#echo = undefined;
  }

  /** Gives the code of the error that the message caused, if it did. */
  async send(event: string, data: object = {}): Promise<string | undefined> {
    const before = this.all('error').length;
    this.socket.emit(event, { roomId: this.roomId, ...data });
    await this.settle();
    return this.all('error').at(before)?.code;
  }

  join(extra: object = {}): Promise<string | undefined> {
    return this.send('join-room', { username: this.username, ...extra });
  }

  get rightAnswer(): number {
    return answerTo(this.last('new-problem').problem.question);
  }

  async solve(count = 1): Promise<void> {
    await this.settle();
    for (let solved = 0; solved < count; solved++) {
      await this.send('submit-answer', { answer: this.rightAnswer });
    }
  }
}

export async function post(
  url: string,
  path: string,
  body: unknown,
): Promise<{ status: number; body: Record<string, unknown> }> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
  return { status: response.status, body: (await response.json()) as Record<string, unknown> };
}
