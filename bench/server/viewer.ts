import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { connect, type Socket } from 'node:net';
import { gunzipSync } from 'node:zlib';
import {
  LEADERBOARD_CHANGES,
  POCKETBASE_PATH,
  readLeaderboard,
  topicOf,
} from '../../src/lib/protocol/leaderboards';

const REALTIME = `${POCKETBASE_PATH}/api/realtime`;
const END_OF_HEAD = '\r\n\r\n';

/** An open leaderboard. Like the app's, it reads again at each event, one read at a time. */
export class Viewer {
  reads = 0;
  /** Each answer since the list was last emptied, still compressed. */
  answers: { at: number; body: Buffer }[] = [];
  failure: unknown;
  #isReading = false;
  #isWanted = false;
  #socket: Socket | undefined;
  readonly #agent = new Agent({ keepAlive: true });

  constructor(
    private readonly url: string,
    private readonly board: string,
    private readonly token: string,
  ) {}

  async open(): Promise<void> {
    const topic = `${LEADERBOARD_CHANGES}/${topicOf(this.board)}`;
    const stream = await this.#send(REALTIME);
    stream.on('error', () => {});
    const [greeting] = await once(stream, 'data');
    const clientId = /"clientId":"(\w+)"/.exec(greeting)?.[1];
    (await this.#send(REALTIME, { clientId, subscriptions: [topic] })).resume();
    stream.on(
      'data',
      (event) =>
        event.includes(`event:${topic}`) &&
        this.#refresh().catch((error) => (this.failure ??= error)),
    );
    await this.#refresh();
  }

  /** For each of `texts`, when an answer first held it, or Infinity. */
  firstShowed(texts: string[]): number[] {
    const answers = this.answers.map(({ at, body }) => ({ at, json: gunzipSync(body) }));
    return texts.map((text) => answers.find(({ json }) => json.includes(text))?.at ?? Infinity);
  }

  close(): void {
    this.#agent.destroy();
    this.#socket?.destroy();
  }

  async #refresh(): Promise<void> {
    this.#isWanted = true;
    if (this.#isReading) return;
    this.#isReading = true;
    while (this.#isWanted) {
      this.#isWanted = false;
      const body = await this.#read();
      this.reads += 1;
      this.answers.push({ at: performance.now(), body });
    }
    this.#isReading = false;
  }

  /** On a plain socket, since with Node's client the viewers would take half of the processor. */
  async #read(): Promise<Buffer> {
    const { hostname, host, port } = new URL(this.url);
    if (!this.#socket?.writable) this.#socket = connect(Number(port), hostname);
    this.#socket.write(
      `GET ${readLeaderboard.path}?id=${encodeURIComponent(this.board)} HTTP/1.1\r\n` +
        `host: ${host}\r\naccept-encoding: gzip\r\nauthorization: Bearer ${this.token}\r\n\r\n`,
    );
    let reply = Buffer.alloc(0);
    for await (const chunk of this.#socket.iterator({ destroyOnReturn: false })) {
      reply = Buffer.concat([reply, chunk]);
      const bodyAt = reply.indexOf(END_OF_HEAD) + END_OF_HEAD.length;
      if (bodyAt < END_OF_HEAD.length) continue;
      const head = reply.toString('latin1', 0, bodyAt);
      const length = /^HTTP\/1.1 200 .*content-length: (\d+)/is.exec(head)?.[1];
      if (!length) throw new Error(`A leaderboard answered ${head}`);
      if (reply.length >= bodyAt + Number(length)) return reply.subarray(bodyAt);
    }
    throw new Error('The server closed the connection of a viewer.');
  }

  async #send(path: string, body?: object): Promise<IncomingMessage> {
    const headers = {
      'content-type': 'application/json',
      authorization: `Bearer ${this.token}`,
    };
    const options = { agent: this.#agent, method: body ? 'POST' : 'GET', headers };
    const [reply] = await once(
      request(this.url + path, options).end(JSON.stringify(body)),
      'response',
    );
    if (reply.statusCode >= 300) throw new Error(`${path} answered ${reply.statusCode}.`);
    return reply;
  }
}
