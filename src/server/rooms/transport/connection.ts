import type { Socket } from 'socket.io';
import { explain } from '../../../lib/locales/failures';
import { CLIENT_EVENTS, type ClientEvent, type Received } from '../../../lib/protocol/rooms';
import type { RoomError } from '../../../lib/protocol/rooms-events';
import { refusePupil } from '../../accounts/guard';
import { Refused } from '../../failure';
import { networkUrls } from '../../http/addresses';
import { CALLER_LEFT } from '../../http/admission';
import { parse } from '../../http/api';
import type { Services } from '../../services';
import type { RoomAdmission } from './admission';
import type { GroupRooms } from './group-rooms';
import { MessageQueue } from './message-queue';
import type { PublicRooms } from './public-rooms';
import type { Command, Reply, Rooms } from '../messages';
import { errorIn } from '../refusals';

/** For one address. A whole class fits, so that none waits twice for a database that is stuck. */
export const JOINS_AT_ONCE = 64;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])(:\d+)?$/;
const FLOOD: RoomError = { code: 'too-many', ...explain('too-many-messages') };
const FAULT: RoomError = { code: 'unavailable', ...explain('message-fault') };

export interface ConnectionDependencies {
  rooms: Rooms;
  admission: RoomAdmission;
  publicRooms: PublicRooms;
  groupRooms: GroupRooms;
  services: Services;
}

function isClientEvent(event: unknown): event is ClientEvent {
  return typeof event === 'string' && Object.hasOwn(CLIENT_EVENTS, event);
}

/** One socket: it checks what arrives, and passes it on to the room. */
export class Connection {
  readonly #queue: MessageQueue;
  readonly #address: string;
  readonly #closed = new AbortController();
  /** The room in which this socket took a seat. */
  #roomId: string | null = null;
  #floodedAt = -Infinity;

  constructor(
    private readonly socket: Socket,
    private readonly deps: ConnectionDependencies,
  ) {
    this.#queue = new MessageQueue(deps.services.clock);
    this.#address = deps.services.addressOf(socket.request);
  }

  listen(): void {
    this.socket.onAny((event: unknown, payload: unknown) => {
      const work = this.#workFor(event, payload);
      if (!this.#queue.add(() => this.#attempt(work))) this.#flood();
    });
    this.socket.on('disconnect', () => {
      this.#closed.abort(CALLER_LEFT);
      this.#queue.close(() => this.#attempt(() => this.#leave()));
    });
  }

  async #attempt(work: () => Promise<Reply>): Promise<void> {
    try {
      const { refusal } = await work();
      if (refusal) this.socket.emit('error', refusal);
    } catch (thrown) {
      const error = errorIn(thrown);
      if (!error) this.deps.services.log.warn(`A room failed: ${(thrown as Error).stack}`);
      this.socket.emit('error', error ?? FAULT);
    }
  }

  /** Checks a message as it arrives, so that only its known fields wait in the queue. */
  #workFor(event: unknown, payload: unknown): () => Promise<Reply> {
    try {
      if (!isClientEvent(event)) throw new Refused('bad-input', 'unknown-event');
      if (event === 'join-room') {
        const request = parse(CLIENT_EVENTS[event], payload);
        return () => this.#inTurn(request.token, () => this.#join(request));
      }
      if (event === 'watch-lobby') {
        const { token } = parse(CLIENT_EVENTS[event], payload);
        return () => this.#inTurn(token, () => this.#watchLobby(token));
      }
      if (event === 'watch-groups') {
        const { token } = parse(CLIENT_EVENTS[event], payload);
        return () => this.#inTurn(token, () => this.#watchGroups(token));
      }
      const data = parse(CLIENT_EVENTS[event], payload);
      return () => this.#pass({ type: event, from: this.socket.id, ...data } as Command);
    } catch (refusal) {
      return () => Promise.reject(refusal);
    }
  }

  /** A token is checked by PocketBase, which one address's sockets must not crowd. */
  #inTurn(token: string | undefined, work: () => Promise<Reply>): Promise<Reply> {
    if (!token) return work();
    const turns = this.deps.services.admission.turns(JOINS_AT_ONCE);
    return turns.run(`socket ${this.#address}`, work, this.#closed.signal);
  }

  #pass(command: Command): Promise<Reply> {
    const { rooms, admission } = this.deps;
    return command.roomId === this.#roomId
      ? rooms.deliver(command.roomId, command)
      : admission.deliverWithoutSeat(command.roomId, command, this.#address);
  }

  async #join(request: Received<'join-room'>): Promise<Reply> {
    const { socket, deps } = this;
    const reply = await deps.admission.join(request, socket.id, this.#address);
    if (reply.refusal) return reply;
    if (this.#roomId !== request.roomId) await this.#leave();
    this.#roomId = request.roomId;
    // A link to localhost would lead another device nowhere.
    if (request.key && LOOPBACK.test(socket.handshake.headers.host ?? '')) {
      const { settings, port, publicUrl } = deps.services;
      const others = settings.publicUrl ? [] : networkUrls(settings.host, port).slice(1);
      socket.emit('server-address', { url: publicUrl(), others });
    }
    return reply;
  }

  async #watchLobby(token: string): Promise<Reply> {
    const { admission, publicRooms } = this.deps;
    const account = await admission.accountFor(token);
    if (!account) throw new Refused('forbidden', 'log-in-to-see-rooms');
    refusePupil(account);
    await publicRooms.admit(this.socket);
    return {};
  }

  async #watchGroups(token: string): Promise<Reply> {
    await this.deps.groupRooms.admit(this.socket, token);
    return {};
  }

  async #leave(): Promise<Reply> {
    const message = { type: 'disconnect', from: this.socket.id } as const;
    if (this.#roomId) await this.deps.rooms.deliver(this.#roomId, message);
    return {};
  }

  /** Answers once a second, so that a flood is not doubled. */
  #flood(): void {
    const now = this.deps.services.clock.now();
    if (now - this.#floodedAt < 1000) return;
    this.#floodedAt = now;
    this.socket.emit('error', FLOOD);
  }
}
