import { randomInt } from 'node:crypto';
import { oldestLiveGameFor } from '../../lib/games/live-games';
import type { Listing } from '../../lib/protocol/rooms-events';
import { Refused } from '../failure';
import type { Founder, GroupRoom, Reply, RoomMessage, Rooms, RoomSetup } from './messages';
import { receive } from './handlers';
import { errorIn, refuse, roomError } from './refusals';
import { Room, type RoomDependencies } from './room';
import { AddressLimits } from './address-limits';

/** Keeps several processes from using one code. */
export interface CodeRegistry {
  /** Tells whether the code was free. */
  claim(code: string): Promise<boolean>;
  release(code: string): void;
}

/** The rooms that live in this process. */
export class LocalRooms implements Rooms {
  readonly addressLimits: AddressLimits;
  readonly #rooms = new Map<string, Room>();
  readonly #deps: RoomDependencies;
  #isStopping = false;

  constructor(
    deps: Omit<RoomDependencies, 'open' | 'forget' | 'addressLimits'>,
    /** With this many connected players, or rooms, new rooms are refused. */
    private readonly mostPlayers: number,
    private readonly codes?: CodeRegistry,
  ) {
    this.addressLimits = new AddressLimits(mostPlayers);
    this.#deps = {
      ...deps,
      addressLimits: this.addressLimits,
      open: (setup, founders) => this.open(setup, founders),
      forget: (code) => {
        this.#rooms.delete(code);
        codes?.release(code);
      },
    };
  }

  /** How many are connected to these rooms. */
  get players(): number {
    return this.addressLimits.players;
  }

  async open(setup: RoomSetup, founders: Founder[]): Promise<string> {
    // The oldest, so that a new version shuts older apps out of its new modes only.
    const live = oldestLiveGameFor(setup.game, setup.settings) ?? refuse('needs-update');
    this.#requireSpace();
    this.addressLimits.require('rooms', founders[0].address);
    let code: string;
    // No leading zero, which a program that reads the code as a number would lose.
    do code = String(randomInt(10_000_000, 100_000_000));
    while (this.has(code) || (this.codes && !(await this.codes.claim(code))));
    this.#rooms.set(code, new Room(code, live, setup, founders, this.#deps));
    return code;
  }

  has(code: string): boolean {
    return this.#rooms.has(code);
  }

  /** Ends a room whose code another process has taken. */
  async evict(code: string): Promise<void> {
    await this.#rooms.get(code)?.shutDown();
  }

  async deliver(code: string, message: RoomMessage): Promise<Reply> {
    const room = this.#rooms.get(code);
    if (!room) return { refusal: roomError('not-found') };
    try {
      if (this.#isStopping && message.type === 'start-game') this.#requireSpace();
      return await receive(room, message);
    } catch (thrown) {
      const refusal = errorIn(thrown);
      if (!refusal) throw thrown;
      return { refusal };
    }
  }

  async listings(): Promise<Listing[]> {
    return [...this.#rooms.values()].flatMap((room) => room.listing ?? []);
  }

  groupRooms(): GroupRoom[] {
    return [...this.#rooms.values()].flatMap((room) => room.groupRoom ?? []);
  }

  /** Refuses new rooms, and ends the running games with their scores. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    await Promise.all([...this.#rooms.values()].map((room) => room.shutDown()));
  }

  #requireSpace(): void {
    if (this.#isStopping) {
      throw new Refused('unavailable', 'server-restarting');
    }
    if (Math.max(this.players, this.#rooms.size) >= this.mostPlayers) {
      throw new Refused('too-many', 'server-full');
    }
  }
}
