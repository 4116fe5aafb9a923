// All of PocketBase that a browser can reach: its realtime stream, for changes of leaderboards.
import type { FastifyInstance } from 'fastify';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { finished, PassThrough, type Readable } from 'node:stream';
import * as v from 'valibot';
import { LEADERBOARD_CHANGES, POCKETBASE_PATH } from '../../lib/protocol/leaderboards';
import { Refused, unavailable } from '../failure';
import { errorResponseOf } from '../pocketbase/queries';
import type { Services } from '../services';
import { SHARE, Shares } from '../shares';
import { AT_ONCE, CALLER_LEFT, whenClosed } from './admission';

const REALTIME = '/api/realtime';
const MAX_STREAMS = 10_000;
const MAX_TOPICS = 20;
const MAX_UNSENT_BYTES = 32_000;

const subscription = v.object({
  clientId: v.pipe(v.string(), v.maxLength(255)),
  subscriptions: v.pipe(
    v.array(v.pipe(v.string(), v.regex(new RegExp(`^${LEADERBOARD_CHANGES}/[0-9a-f]{1,600}$`)))),
    v.maxLength(MAX_TOPICS),
  ),
});

/** On a connection of its own, since streams in a shared pool would starve other requests. */
function openStream(url: string, signal: AbortSignal): Promise<IncomingMessage> {
  const { get } = url.startsWith('https:') ? https : http;
  return new Promise((resolve, reject) => {
    get(url, { agent: false, signal }, resolve).on('error', () => reject(unavailable()));
  });
}

/** Takes all that PocketBase sends, which would otherwise keep it for a reader that has stopped. */
export function relay(source: Readable): Readable {
  const output = new PassThrough();
  source.on('data', (chunk: Buffer) => {
    if (output.writableLength > MAX_UNSENT_BYTES) output.destroy();
    else output.write(chunk);
  });
  finished(source, () => output.end());
  output.on('close', () => source.destroy());
  return output;
}

export function registerRealtime(app: FastifyInstance, services: Services): void {
  const { database, admission, addressOf } = services;
  const streams = new Shares(SHARE, MAX_STREAMS);

  app.get(POCKETBASE_PATH + REALTIME, { exposeHeadRoute: false }, async (request, reply) => {
    const address = addressOf(request.raw);
    if (!streams.hasSpace(address)) throw new Refused('too-many', 'too-many-streams');
    streams.add(address, 1);
    const closed = new AbortController();
    whenClosed(reply, () => {
      streams.add(address, -1);
      closed.abort(CALLER_LEFT);
    });
    const open = (): Promise<Readable> => openStream(database.url + REALTIME, closed.signal);
    const stream = await admission.turns(AT_ONCE).run(`stream ${address}`, open, closed.signal);
    return reply
      .header('content-type', 'text/event-stream')
      .header('cache-control', 'no-store')
      .header('x-accel-buffering', 'no')
      .send(relay(stream));
  });

  app.post(POCKETBASE_PATH + REALTIME, { bodyLimit: 20_000 }, async (request, reply) => {
    const parsed = v.safeParse(subscription, request.body);
    if (!parsed.success) throw new Refused('forbidden', 'unknown-topic');
    const subscribe = (): Promise<unknown> =>
      database.useAs('', (pb) => pb.send(REALTIME, { method: 'POST', body: parsed.output }));
    await admission
      .admit(addressOf(request.raw), reply)
      .inTurn(REALTIME, subscribe, AT_ONCE)
      .catch((error: unknown) => {
        if (!errorResponseOf(error).status) throw error;
        throw new Refused('not-found', 'stream-closed');
      });
    return reply.code(204).send();
  });
}
