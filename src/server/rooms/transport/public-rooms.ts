import type { Server, Socket } from 'socket.io';
import type { ServerEvents } from '../../../lib/protocol/rooms-events';
import type { Rooms } from '../messages';

const CHANNEL = 'lobby';
export const MOST_LISTED = 50;
/** A class that joins at once causes a few updates, not forty. */
const BATCH_MS = 200;

/** The live list of open public rooms, for the sockets of this process that asked for it. */
export class PublicRooms {
  #isScheduled = false;
  #lastSent = '';

  constructor(
    private readonly io: Server,
    private readonly listings: Rooms['listings'],
  ) {}

  async admit(socket: Socket): Promise<void> {
    if (!socket.connected) return;
    await socket.join(CHANNEL);
    // The newcomer may see a list that the others never get, if it changes back meanwhile.
    if (this.#isScheduled) this.#lastSent = '';
    socket.emit('lobby-update', await this.#update());
  }

  changed(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    setTimeout(async () => {
      this.#isScheduled = false;
      const update = await this.#update();
      const text = JSON.stringify(update);
      if (text !== this.#lastSent) this.io.local.to(CHANNEL).emit('lobby-update', update);
      this.#lastSent = text;
    }, BATCH_MS).unref();
  }

  async #update(): Promise<ServerEvents['lobby-update']> {
    return { rooms: (await this.listings()).slice(-MOST_LISTED).reverse() };
  }
}
