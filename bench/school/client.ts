import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { AnswerOf, Endpoint, InputOf } from '../../src/lib/protocol/endpoint';

/** Under the server's 72 s. A browser sends again on a connection that was just closed, but Node fails. */
const IDLE_FOR = 60_000;

/** One device's connections, from a loopback address of its choice. */
export class Client {
  token = '';
  readonly agent: Agent;

  constructor(
    readonly url: string,
    localAddress: string,
  ) {
    this.agent = new Agent({ keepAlive: true, localAddress, timeout: IDLE_FOR });
  }

  async send(path: string, body?: string | Buffer): Promise<IncomingMessage> {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${this.token}` };
    const options = { agent: this.agent, method: body ? 'POST' : 'GET', headers };
    const sent = request(this.url + path, options).on('error', () => {});
    const [reply] = await once(sent.end(body), 'response');
    return reply.on('error', () => {});
  }

  /** Rejects with the status and the server's sentence. */
  async call<E extends Endpoint>({ method, path }: E, input: InputOf<E>): Promise<AnswerOf<E>> {
    const reply = await (method === 'GET'
      ? this.send(`${path}?${new URLSearchParams(input as Record<string, string>)}`)
      : this.send(path, JSON.stringify(input)));
    const answer = await json(reply);
    if (reply.statusCode === 200) return answer as AnswerOf<E>;
    throw new Error(`${path}: ${reply.statusCode} ${(answer as { error: string }).error}`);
  }
}
