import type { Listing } from '../../lib/protocol/rooms-events';
import type { GroupRoom } from '../rooms/messages';
import { HEARTBEATS_IN_A_LEASE } from './timing';

interface Peer {
  missedHeartbeats: number;
  listings: Listing[];
  groupRooms: GroupRoom[];
}

/**
 * The other servers. Silence is counted in this server's own heartbeats as they come back from Valkey,
 * so neither an outage nor a stall of this process makes another server look dead.
 */
export class Peers {
  readonly #peers = new Map<string, Peer>();

  get listings(): Listing[] {
    return [...this.#peers.values()].flatMap(({ listings }) => listings);
  }

  get groupRooms(): GroupRoom[] {
    return [...this.#peers.values()].flatMap(({ groupRooms }) => groupRooms);
  }

  /** Starts to count the silence of a server that may never have been heard. */
  expect(server: string): void {
    if (!this.#peers.has(server)) this.heard(server, []);
  }

  /** Tells whether that server's open rooms have changed. */
  heard(server: string, listings: Listing[], groupRooms: GroupRoom[] = []): boolean {
    const before = this.#peers.get(server) ?? { listings: [], groupRooms: [] };
    this.#peers.set(server, { missedHeartbeats: 0, listings, groupRooms });
    return (
      JSON.stringify([before.listings, before.groupRooms]) !==
      JSON.stringify([listings, groupRooms])
    );
  }

  /** Gives the servers that have now been silent for too long, and forgets them. */
  ownHeartbeatHeard(): string[] {
    const dead: string[] = [];
    for (const [server, peer] of this.#peers) {
      if (++peer.missedHeartbeats > HEARTBEATS_IN_A_LEASE) dead.push(server);
    }
    for (const server of dead) this.#peers.delete(server);
    return dead;
  }
}
