import type { RoomInfo, RoomPlayer } from '../../lib/protocol/rooms-events';
import { hasKey, type Broadcast } from './broadcast';
import type { Member } from './roster';

/** Sends `room-update` only to those for whom it holds news. */
export class RoomUpdates {
  readonly #lastSent = new WeakMap<Member, string>();
  #last = '';

  constructor(private readonly broadcast: Broadcast) {}

  /** The next update goes to this member, whatever it holds. */
  repeatFor(member: Member): void {
    this.#lastSent.delete(member);
  }

  /** Tells whether the room has changed since the last call. */
  send(present: Member[], players: RoomPlayer[], room: RoomInfo): boolean {
    const state = JSON.stringify([players, room]);
    const behind = present.filter((member) => this.#lastSent.get(member) !== state);
    const others = behind.filter((member) => !hasKey(member));
    this.broadcast(behind.filter(hasKey), 'room-update', { players, room });
    this.broadcast(others, 'room-update', { players });
    for (const member of behind) this.#lastSent.set(member, state);
    if (state === this.#last) return false;
    this.#last = state;
    return true;
  }
}
