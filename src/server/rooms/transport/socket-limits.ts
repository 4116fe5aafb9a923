// What sockets may cost, measured below Socket.IO, so that WebSocket and polling count alike.
import type { IncomingMessage } from 'node:http';
import type { Server, Socket } from 'socket.io';
import type { WebSocket } from 'ws';
import type { Services } from '../../services';
import { SHARE, Shares } from '../../shares';

type EngineSocket = Socket['conn'];

/** In bytes, for one socket: of input in a window, and of output that waits to be read. */
export const MOST_BYTES = 1_000_000;
/** What a socket may always have. Past that, it also needs room in its address's share. */
const EVEN_PART = 20_000;
/** A packet counts as at least this much, since a small one is not much cheaper. */
export const LEAST_PACKET = 200;
const INPUT_WINDOW = 10_000;

function sizeOf({ data }: { data?: { length: number } }): number {
  return Math.max(LEAST_PACKET, data?.length ?? 0);
}

/** Bytes by connection and by address. */
class Budget {
  readonly #connections = new WeakMap<EngineSocket, number>();
  readonly #addresses: Shares;

  constructor(sockets: number) {
    this.#addresses = new Shares(sockets * EVEN_PART);
  }

  /** Tells whether the connection is still within its bounds. */
  add(connection: EngineSocket, address: string, bytes: number): boolean {
    const held = (this.#connections.get(connection) ?? 0) + bytes;
    this.#connections.set(connection, held);
    this.#addresses.add(address, bytes);
    return held <= EVEN_PART || (held <= MOST_BYTES && this.#addresses.hasSpace(address));
  }
}

/** Engine.IO keeps it private, and has no other way to drop what a WebSocket has not sent. */
function webSocketOf({ transport }: EngineSocket): WebSocket | undefined {
  return transport.name === 'websocket'
    ? (transport as unknown as { socket: WebSocket }).socket
    : undefined;
}

/** To the client this is a lost connection: it reconnects, and its seat is kept. */
function cutOff(connection: EngineSocket): void {
  webSocketOf(connection)?.terminate();
  connection.close(true);
}

/** Room for a school, and on a large server under half of the seats, so one address cannot fill it. */
export function socketShare(maxLivePlayers: number): number {
  return Math.max(SHARE, Math.floor(0.48 * maxLivePlayers));
}

export class SocketLimits {
  readonly #sockets: Shares;
  readonly #output: Budget;
  #input: Budget;
  #windowEndsAt = -Infinity;

  constructor(
    private readonly share: number,
    private readonly services: Pick<Services, 'clock' | 'addressOf'>,
  ) {
    this.#sockets = new Shares(this.share, 5 * this.share);
    this.#output = new Budget(this.share);
    this.#input = new Budget(this.share);
  }

  /** Socket.IO's option of this name. It refuses before anything is kept for the socket. */
  allowRequest = (
    request: IncomingMessage,
    answer: (refusal: string | null, isAllowed: boolean) => void,
  ): void => {
    if (this.#sockets.hasSpace(this.services.addressOf(request))) answer(null, true);
    else answer('Too many connections are open from here.', false);
  };

  watch(io: Server): void {
    // First, so that a packet is counted before Socket.IO decodes it.
    io.engine.prependListener('connection', (connection: EngineSocket) => {
      const address = this.services.addressOf(connection.request);
      this.#sockets.add(address, 1);
      connection.on('close', () => this.#sockets.add(address, -1));
      this.#boundInput(connection, address);
      this.#boundOutput(connection, address);
    });

    // Socket.IO makes a socket for each of several requests to connect that arrive together.
    const latest = new WeakMap<EngineSocket, Socket>();
    io.on('connection', (socket) => {
      if (latest.get(socket.conn)?.connected) cutOff(socket.conn);
      else latest.set(socket.conn, socket);
    });
  }

  #boundInput(connection: EngineSocket, address: string): void {
    const count = (bytes: number): void => {
      const now = this.services.clock.now();
      if (now >= this.#windowEndsAt) {
        this.#windowEndsAt = now + INPUT_WINDOW;
        this.#input = new Budget(this.share);
      }
      if (!this.#input.add(connection, address, bytes)) cutOff(connection);
    };
    connection.on('packet', (packet) => count(sizeOf(packet)));

    // A WebSocket answers the pings of its own protocol by itself, past Engine.IO's buffer.
    const countPings = (): void => {
      const webSocket = webSocketOf(connection);
      webSocket?.on('ping', () =>
        webSocket.bufferedAmount > EVEN_PART ? cutOff(connection) : count(LEAST_PACKET),
      );
    };
    if (webSocketOf(connection)) countPings();
    else connection.once('upgrade', countPings);
  }

  #boundOutput(connection: EngineSocket, address: string): void {
    let [waiting, sending] = [0, 0];
    connection.on('packetCreate', (packet) => {
      waiting += sizeOf(packet);
      // Later, since a room must not hear of a lost player in the middle of telling the others.
      if (!this.#output.add(connection, address, sizeOf(packet))) queueMicrotask(cutIfUnsent);
    });
    const cutIfUnsent = (): void => {
      if (waiting > 0) cutOff(connection);
    };
    // A transport takes the next batch only when the last one is out.
    connection.on('flush', () => {
      this.#output.add(connection, address, -sending);
      [waiting, sending] = [0, waiting];
    });
    connection.on('close', () => {
      this.#output.add(connection, address, -waiting - sending);
      [waiting, sending] = [0, 0];
      // It would keep its unsent bytes while it waited for the client to agree to close.
      if (webSocketOf(connection)?.bufferedAmount) webSocketOf(connection)?.terminate();
    });
  }
}
