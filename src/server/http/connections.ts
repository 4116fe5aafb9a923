import type { IncomingMessage } from 'node:http';
import type { Server, Socket } from 'node:net';
import type { ServerSettings } from '../settings';
import { Shares } from '../shares';
import { clientAddress } from './addresses';

/** A browser keeps up to six connections, beside its WebSocket. */
const FOR_ONE_ADDRESS = 10_000;
const IN_ALL = 40_000;

/** Bounds open connections, idle ones too. Behind a proxy they are all the proxy's own. */
export function limitConnections(
  server: Server,
  { proxies }: Pick<ServerSettings, 'proxies'>,
  forOneAddress = FOR_ONE_ADDRESS,
): void {
  const connections = new Shares(proxies > 0 ? IN_ALL : forOneAddress, IN_ALL);
  server.on('connection', (socket: Socket) => {
    const address = clientAddress({ socket, headers: {} } as IncomingMessage, 0);
    if (!connections.hasSpace(address)) return void socket.destroy();
    connections.add(address, 1);
    socket.once('close', () => connections.add(address, -1));
  });
}
