import type { Server } from 'socket.io';
import { explain } from '../../lib/locales/failures';
import type { Listing, RoomError } from '../../lib/protocol/rooms-events';
import type { Log } from '../log';
import type { LocalRooms } from '../rooms/local-rooms';
import type { Founder, GroupRoom, Reply, RoomMessage, Rooms, RoomSetup } from '../rooms/messages';
import { roomError } from '../rooms/refusals';
import { RetryQueue } from './retry-queue';
import type { Leases } from './leases';
import { Peers } from './peers';
import { seatKey, RemoteSeats, type RemoteSeat } from './remote-seats';
import type { RpcCall, RpcHandler, Announcement, Rpc } from './rpc';

const GONE: RoomError = { code: 'not-found', ...explain('room-ended') };

const FAULT: RoomError = { code: 'unavailable', ...explain('room-fault') };

export interface SharedRoomsDependencies {
  server: string;
  io: Server;
  local: LocalRooms;
  leases: Leases;
  rpc: Rpc;
  log: Log;
  listingsChanged(): void;
}

/** The rooms of all servers. A new room lives at the server that was asked for it. */
export class SharedRooms implements Rooms, RpcHandler {
  readonly #peers = new Peers();
  /** This server's players in other servers' rooms. */
  readonly #outgoing = new RemoteSeats();
  /** Other servers' players in this server's rooms. */
  readonly #incoming = new RemoteSeats();
  readonly #retries: RetryQueue;

  constructor(private readonly deps: SharedRoomsDependencies) {
    this.#retries = new RetryQueue(deps.rpc);
  }

  open(setup: RoomSetup, founders: Founder[]): Promise<string> {
    return this.deps.local.open(setup, founders);
  }

  async listings(): Promise<Listing[]> {
    return [...this.#peers.listings, ...(await this.deps.local.listings())];
  }

  groupRooms(): GroupRoom[] {
    return [...this.#peers.groupRooms, ...this.deps.local.groupRooms()];
  }

  async deliver(code: string, message: RoomMessage): Promise<Reply> {
    const { local, leases } = this.deps;
    const known = this.#outgoing.serverOf(code, message.from);
    if (!known && (local.has(code) || message.type === 'disconnect')) {
      return local.deliver(code, message);
    }
    const server = known ?? (await leases.holderOf(code));
    if (!server) return { refusal: roomError('not-found') };
    if (message.type !== 'disconnect') return this.#forward(server, code, message);
    this.#leave({ server, code, connection: message.from });
    return {};
  }

  async onCall(server: string, call: RpcCall): Promise<Reply> {
    const { io, log } = this.deps;
    if (call.type === 'reconnect') {
      // A client reconnects by itself after a lost transport, but not after `disconnect()`.
      io.sockets.sockets.get(call.connection)?.conn.close();
      return {};
    }
    return this.#deliverHere(server, call.code, call.message).catch((thrown: Error) => {
      log.warn(`A room failed: ${thrown.stack}`);
      return { refusal: FAULT };
    });
  }

  onAnnouncement(server: string, { listings, groupRooms, isBeat }: Announcement): void {
    if (server !== this.deps.server) {
      if (this.#peers.heard(server, listings, groupRooms)) this.deps.listingsChanged();
    } else if (isBeat) {
      for (const dead of this.#peers.ownHeartbeatHeard()) this.#dropServer(dead);
      this.#retries.repeat();
    }
  }

  async #forward(server: string, code: string, message: RoomMessage): Promise<Reply> {
    const connection = message.from;
    const seat = message.type === 'join' && connection ? { server, code, connection } : undefined;
    this.#peers.expect(server);
    // An earlier leaving that has not arrived yet would undo this join.
    if (seat) this.#retries.cancel(seatKey(code, connection));
    let reply: Reply | null = null;
    try {
      reply = await this.deps.rpc.call(server, { type: 'deliver', code, message });
      return reply ?? { refusal: roomError('not-found') };
    } finally {
      if (seat && reply && !reply.refusal) this.#outgoing.add(seat);
      // Without a reply, the seat may have been taken all the same.
      else if (seat && !this.#outgoing.serverOf(code, connection)) this.#leave(seat);
      else if (message.type === 'leave-room' && reply) this.#outgoing.end(code, message.from);
    }
  }

  #leave({ server, code, connection }: RemoteSeat): void {
    const message = { type: 'disconnect', from: connection } as const;
    this.#outgoing.end(code, connection);
    this.#retries.add(seatKey(code, connection), server, { type: 'deliver', code, message });
  }

  async #deliverHere(server: string, code: string, message: RoomMessage): Promise<Reply> {
    const reply = await this.deps.local.deliver(code, message);
    if (message.type === 'disconnect' || message.type === 'leave-room') {
      this.#incoming.end(code, message.from);
    } else if (message.type === 'join' && message.from && !reply.refusal) {
      this.#peers.expect(server);
      this.#incoming.add({ server, code, connection: message.from });
    }
    return reply;
  }

  /** The retries matter if that server was only cut off, and comes back. */
  #dropServer(server: string): void {
    const { io, rpc, log, listingsChanged } = this.deps;
    log.info('Another server has gone.');
    rpc.giveUpOn(server);
    for (const seat of this.#outgoing.endAllWith(server)) {
      io.sockets.sockets.get(seat.connection)?.emit('error', GONE);
      this.#leave(seat);
    }
    for (const { code, connection } of this.#incoming.endAllWith(server)) {
      const message = { type: 'disconnect', from: connection } as const;
      void this.onCall(server, { type: 'deliver', code, message });
      this.#retries.add(connection, server, { type: 'reconnect', connection });
    }
    listingsChanged();
  }
}
