import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../lib/engine/random';
import type { Host } from './host';
import { PLAYERS } from './players';
import type { Tablet } from './tablet';

const DAY = 86_400_000;
const PORTAL = '<!doctype html><title>Hotel Wi-Fi</title><h1>Accept the terms to go online</h1>';

/** One request of a sync, at the moment when the device sends it. */
export interface Scene {
  host: Host;
  tablet: Tablet;
  random: Random;
  /** Aborts when the device gives up. */
  signal: AbortSignal | null | undefined;
  /** Takes the request to the server, and resolves once all of the reply is back. */
  deliver(): Promise<Response>;
}

/** Stands in for the network, and gives what the device gets. */
type Fault = (scene: Scene) => Promise<Response>;

const connectionLost = (): Promise<never> => Promise.reject(new TypeError('Failed to fetch'));

/** Lets `mishap` happen either before the request arrives, or before its reply does. */
async function around({ deliver, random }: Scene, mishap: () => Promise<void>): Promise<Response> {
  const reply = random.chance(50) ? await deliver().catch(() => null) : undefined;
  await mishap();
  return reply === undefined ? deliver() : (reply ?? connectionLost());
}

/** Lets `mishap` happen at about the time that the server takes to store an upload. */
async function during({ deliver, random }: Scene, mishap: () => Promise<void>): Promise<Response> {
  const reply = deliver().catch(() => null);
  await sleep(random.int(0, 30));
  await mishap();
  return (await reply) ?? connectionLost();
}

export const FAULTS = {
  'dropped request': connectionLost,

  'reply dropped after the write': ({ deliver }) => deliver().then(connectionLost),

  async 'repeated request'({ deliver, random }) {
    return random.pick(await Promise.all([deliver(), deliver(), deliver()]));
  },

  'request overtaken by later ones'({ deliver, tablet }) {
    tablet.strays.push(deliver);
    return connectionLost();
  },

  async 'reply overtaken by later ones'({ deliver, tablet }) {
    const reply = await deliver();
    await tablet.syncInAnotherTab();
    return reply;
  },

  "captive portal's page": async () =>
    new Response(PORTAL, { headers: { 'content-type': 'text/html' } }),

  async 'half a body'({ deliver, random }) {
    const reply = await deliver();
    const bytes = new Uint8Array(await reply.arrayBuffer());
    const body = new ReadableStream({
      start: (stream) => stream.enqueue(bytes.slice(0, random.int(1, bytes.length - 1))),
      pull: (stream) => (random.chance(50) ? stream.close() : stream.error(new TypeError('Cut'))),
    });
    return new Response(body, { status: reply.status });
  },

  'expired token': (scene) =>
    around(scene, async () => {
      const { db, profileId } = scene.tablet.device;
      await scene.host.expireTokens((await db.profiles.get(profileId))?.accountId ?? '');
    }),

  async 'clock skewed by days'(scene) {
    const { tablet, random, signal } = scene;
    const skew = random.pick([-1, 1]) * random.int(2, 400) * DAY;
    const reply = await around(scene, async () => tablet.skewClock(skew));
    signal?.throwIfAborted();
    return reply;
  },

  'account switched in mid-sync': (scene) =>
    around(scene, async () => {
      const { tablet, random } = scene;
      if (random.chance(70)) await tablet.logOut();
      await tablet.switchTo(random.pick(PLAYERS.filter((name) => name !== tablet.player)));
      await tablet.play(1);
    }),

  'server killed': (scene) => during(scene, () => scene.host.killServer()),

  'PocketBase killed': (scene) => during(scene, () => scene.host.killPocketBase()),

  'old backup restored': (scene) =>
    around(scene, () => scene.host.restore(scene.random.pick(scene.host.backups))),
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;
