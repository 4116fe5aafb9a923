import { io, type Socket } from 'socket.io-client';
import type { ClientEvent, Sent } from '../../protocol/rooms';
import type { ServerEvent, ServerEvents } from '../../protocol/rooms-events';

export type RoomSocket = Socket<
  { [E in ServerEvent]: (data: ServerEvents[E]) => void },
  { [E in ClientEvent]: (data: Sent<E>) => void }
>;

/** It connects, and reconnects, until it is closed. `serverUrl` ends with a slash. */
export function openSocket(serverUrl: URL): RoomSocket {
  const { origin, pathname } = new URL('socket.io', serverUrl);
  return io(origin, {
    path: pathname,
    forceNew: true,
    // Some school networks block WebSocket.
    transports: ['websocket', 'polling'],
    tryAllTransports: true,
    timeout: 5000,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
  });
}
