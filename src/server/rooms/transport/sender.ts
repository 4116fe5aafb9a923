import type { Server, Socket } from 'socket.io';
import type { Send } from '../messages';

/** Between two turns the server reads answers, so this bounds how long one waits behind scores. */
const WRITES_A_TURN = 10;

/** An event of Socket.IO as a WebSocket's text frame. */
function frameOf(event: unknown[]): Buffer {
  const text = `42${JSON.stringify(event)}`;
  const length = Buffer.byteLength(text);
  const start = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = 0x81;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, start);
  return frame;
}

/** What one WebSocket is owed. */
interface Outbox {
  socket: Socket;
  frames: Buffer[];
  isQueued: boolean;
}

/**
 * Sends what rooms say, with one write for all that a WebSocket is owed. A write costs far more than
 * a message, and one right answer is news to a whole room. So rivals' scores go out whenever no
 * answer waits: at once on a quiet server, and several to a write on a busy one. Each socket still
 * gets every message, in order. Socket.IO has no way to put several messages into one write.
 */
export class Sender {
  /** Each lasts as long as its socket. A map that changes with every score keeps garbage alive. */
  readonly #outboxes = new Map<string, Outbox>();
  /** The one that has waited longest is first. A turn is planned whenever it holds any. */
  readonly #queue: Outbox[] = [];

  constructor(private readonly io: Server) {}

  /** This process's own sockets do not wait for an adapter, which may be cut off. */
  readonly send: Send = (to, event, data) => {
    const args = data === undefined ? [] : [data];
    const frame = frameOf([event, ...args]);
    const canWait = event === 'answer-result' && to.length > 1;
    const { sockets } = this.io.sockets;
    const elsewhere: string[] = [];
    for (const id of to) {
      const outbox = this.#outboxes.get(id) ?? this.#openOutbox(id);
      if (outbox) this.#owe(outbox, frame, canWait);
      else if (sockets.has(id)) sockets.get(id)?.emit(event, ...args);
      else elsewhere.push(id);
    }
    if (elsewhere.length > 0) this.io.to(elsewhere).emit(event, ...args);
  };

  /** A socket that polls has none, and neither has one at another server. */
  #openOutbox(id: string): Outbox | undefined {
    const socket = this.io.sockets.sockets.get(id);
    if (socket?.conn.transport.name !== 'websocket') return undefined;
    const outbox: Outbox = { socket, frames: [], isQueued: false };
    this.#outboxes.set(id, outbox);
    socket.on('disconnect', () => this.#outboxes.delete(id));
    // What is emitted in the usual way must not overtake what is owed.
    socket.onAnyOutgoing(() => write(outbox));
    return outbox;
  }

  #owe(outbox: Outbox, frame: Buffer, canWait: boolean): void {
    outbox.frames.push(frame);
    if (!canWait) return queueMicrotask(() => write(outbox));
    if (outbox.isQueued) return;
    outbox.isQueued = true;
    if (this.#queue.push(outbox) === 1) setImmediate(this.#takeTurn);
  }

  readonly #takeTurn = (): void => {
    const turn = this.#queue.splice(0, WRITES_A_TURN);
    if (this.#queue.length > 0) setImmediate(this.#takeTurn);
    for (const outbox of turn) {
      outbox.isQueued = false;
      write(outbox);
    }
  };
}

function write(outbox: Outbox): void {
  const { socket, frames } = outbox;
  if (frames.length === 0) return;
  const bytes = frames.length === 1 ? frames[0] : Buffer.concat(frames);
  frames.length = 0;
  // Socket.IO's own broadcasts use this option, with which Engine.IO sends the bytes as they are.
  const options = { compress: false, wsPreEncodedFrame: [bytes] };
  if (socket.connected) socket.conn.write(bytes, options);
}
