import { afterAll, afterEach, beforeAll } from 'vitest';
import type { InputOf } from '../lib/protocol/endpoint';
import { createRoom } from '../lib/protocol/rooms';
import type { RoomInfo } from '../lib/protocol/rooms-events';
import type { Env } from '../server/settings';
import { Racer } from './rooms-client';
import { TestClock } from './rooms-clock';
import { startTestServer, type TestServer } from './server';

type Creation = Partial<InputOf<typeof createRoom>> & { asApps?: boolean };

export function keyOf(name: string): string {
  return `${name}-secret`.padEnd(16, '-');
}

export function roomOf(racer: Racer): RoomInfo {
  return racer.last('room-update').room as RoomInfo;
}

export function namesAt(racer: Racer): string[] {
  return racer.last('room-update').players.map(({ username }) => username);
}

/** A server on a test clock, for the tests of one file. */
export class RoomFixture {
  readonly clock = new TestClock();
  server!: TestServer;
  readonly #racers: Racer[] = [];

  constructor(env: Env = {}) {
    beforeAll(async () => {
      this.server = await startTestServer({ clock: this.clock, env });
    });
    afterEach(() => {
      for (const { socket } of this.#racers.splice(0)) socket.close();
    });
    afterAll(() => this.server.stop());
  }

  /** A socket that has not joined yet. */
  connect(roomId: string, name: string, options?: ConstructorParameters<typeof Racer>[3]): Racer {
    const racer = new Racer(this.server.url, roomId, name, options);
    this.#racers.push(racer);
    return racer;
  }

  /** A room with these players seated. The first is its creator. `asApps` gives each a key. */
  async gather(names: string[], { asApps, ...creation }: Creation = {}): Promise<Racer[]> {
    const secret = (name: string): object => (asApps ? { key: keyOf(name) } : {});
    const request = { username: names[0], ...secret(names[0]), ...creation };
    const { roomId } = await this.server.call(createRoom, request);
    const racers = names.map((name) => this.connect(roomId, name));
    for (const racer of racers) {
      const token = racer === racers[0] ? creation.token : undefined;
      await racer.join({ ...secret(racer.username), token });
    }
    return racers;
  }

  /** Starts the game of `racers`, and lets its countdown pass. */
  async start(racers: Racer[]): Promise<Racer[]> {
    for (const racer of racers) await racer.send('ready');
    await racers[0].send('start-game');
    await this.skip(3000, racers);
    return racers;
  }

  async race(names: string[], creation?: Creation): Promise<Racer[]> {
    return this.start(await this.gather(names, creation));
  }

  /** Moves the clock, and waits until `racers` have heard what that caused at once. */
  async skip(duration: number, racers: Racer[]): Promise<void> {
    this.clock.skip(duration);
    await Promise.all(racers.map((racer) => racer.settle()));
  }

  /** Closes a socket, and waits until `witness` has heard of it. */
  async drop(racer: Racer, witness: Racer): Promise<void> {
    await witness.settle();
    const heard = new Promise((resolve) => witness.socket.once('room-update', resolve));
    racer.socket.close();
    await heard;
  }
}
