import type { ConnectionId } from '../rooms/messages';

/** A connection at one server, seated in a room at another. `server` is the far one. */
export interface RemoteSeat {
  code: string;
  connection: ConnectionId;
  server: string;
}

export function seatKey(code: string, connection: ConnectionId | null): string {
  return `${code}/${connection}`;
}

export class RemoteSeats {
  readonly #seats = new Map<string, RemoteSeat>();

  add(seat: RemoteSeat): void {
    this.#seats.set(seatKey(seat.code, seat.connection), seat);
  }

  serverOf(code: string, connection: ConnectionId | null): string | undefined {
    return this.#seats.get(seatKey(code, connection))?.server;
  }

  end(code: string, connection: ConnectionId): void {
    this.#seats.delete(seatKey(code, connection));
  }

  endAllWith(server: string): RemoteSeat[] {
    const ended = [...this.#seats.values()].filter((seat) => seat.server === server);
    for (const { code, connection } of ended) this.end(code, connection);
    return ended;
  }
}
