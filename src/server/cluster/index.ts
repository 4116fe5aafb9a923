// Loaded only with REDIS_URL.
import { createAdapter } from '@socket.io/redis-streams-adapter';
import { randomUUID } from 'node:crypto';
import type { Server } from 'socket.io';
import type { LimitStore } from '../limits';
import type { Log } from '../log';
import { MOST_LISTED } from '../rooms/transport/public-rooms';
import type { LocalRooms } from '../rooms/local-rooms';
import type { Rooms } from '../rooms/messages';
import { Leases } from './leases';
import { sharedLimits } from './limits';
import { SharedRooms } from './shared-rooms';
import { HEARTBEAT } from './timing';
import { Valkey } from './valkey';
import { Rpc } from './rpc';

const BATCH_MS = 100;

/** What one server shares with the others. */
export class Cluster {
  readonly limits: LimitStore;
  readonly leases: Leases;
  /** New at each start, so that a restarted server is not asked for the rooms that it lost. */
  readonly #serverId = randomUUID();
  readonly #rpc: Rpc;
  readonly #heartbeatListeners: (() => unknown)[] = [];
  #shared: { io: Server; local: LocalRooms } | undefined;
  #heartbeatTimer: NodeJS.Timeout | undefined;
  #announceTimer: NodeJS.Timeout | undefined;

  private constructor(
    private readonly valkey: Valkey,
    private readonly log: Log,
  ) {
    this.limits = sharedLimits(valkey);
    this.leases = new Leases(valkey, this.#serverId);
    this.#rpc = new Rpc(valkey, this.#serverId);
  }

  /** Rejects with a sentence if Valkey cannot be used. Only later outages are waited out. */
  static async join(url: string, log: Log): Promise<Cluster> {
    const valkey = new Valkey(url, log);
    await valkey.opened();
    valkey.reportOutages();
    return new Cluster(valkey, log);
  }

  /** Lets `io` reach every server's sockets, and gives the way to every server's rooms. */
  async share(io: Server, local: LocalRooms, listingsChanged: () => void): Promise<Rooms> {
    const { valkey, leases, log } = this;
    const [serverId, rpc] = [this.#serverId, this.#rpc];
    const options = {
      streamName: valkey.name('events'),
      channelPrefix: valkey.name('adapter'),
      onlyPlaintext: true,
      // Until its first entry the adapter reads "from now", so it could miss one between two reads.
      blockTimeInMs: 0,
    };
    io.adapter(createAdapter(valkey.queueingConnection(), options));
    this.#shared = { io, local };

    const rooms = new SharedRooms({
      server: serverId,
      io,
      local,
      leases,
      rpc,
      log,
      listingsChanged,
    });
    await rpc.listen(rooms);
    this.#heartbeatTimer = setInterval(() => void this.#heartbeat(local), HEARTBEAT).unref();
    return rooms;
  }

  onHeartbeat(listener: () => unknown): void {
    this.#heartbeatListeners.push(listener);
  }

  /** Tells the other servers before the next heartbeat would. */
  listingsChanged(): void {
    this.#announceTimer ??= setTimeout(() => {
      this.#announceTimer = undefined;
      void this.#announce(false);
    }, BATCH_MS).unref();
  }

  async close(): Promise<void> {
    clearInterval(this.#heartbeatTimer);
    clearTimeout(this.#announceTimer);
    await this.#announce(false);
    // First, since the adapter would read in a loop from a closed connection.
    await this.#shared?.io.sockets.adapter.close();
    this.valkey.close();
  }

  async #heartbeat(local: LocalRooms): Promise<void> {
    for (const listener of this.#heartbeatListeners) listener();
    void this.#announce(true);
    for (const code of await this.leases.renew()) await local.evict(code);
  }

  async #announce(isBeat: boolean): Promise<void> {
    const listings = (await this.#shared?.local.listings()) ?? [];
    const groupRooms = this.#shared?.local.groupRooms();
    await this.#rpc.announce({ listings: listings.slice(-MOST_LISTED), groupRooms, isBeat });
  }
}
