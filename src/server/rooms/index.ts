import type { FastifyInstance } from 'fastify';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from 'socket.io';
import { Api } from '../http/api';
import type { Services } from '../services';
import { registerRoomRoutes } from './transport/routes';
import { RoomAdmission } from './transport/admission';
import { JOINS_AT_ONCE, Connection } from './transport/connection';
import { GroupRooms } from './transport/group-rooms';
import { PublicRooms } from './transport/public-rooms';
import { LocalRooms } from './local-rooms';
import { ResultStore } from './results/result-store';
import { Sender } from './transport/sender';
import { SocketLimits, socketShare } from './transport/socket-limits';

export const LARGEST_MESSAGE = 100_000;
/** How long a client that polls gets to fetch its last messages at shutdown. */
const LAST_POLL = 250;

export async function registerRooms(app: FastifyInstance, services: Services): Promise<void> {
  const limits = new SocketLimits(socketShare(services.settings.maxLivePlayers), services);
  const io = new Server(app.server, {
    allowRequest: limits.allowRequest,
    serveClient: false,
    cors: { origin: '*' },
    maxHttpBufferSize: LARGEST_MESSAGE,
    // With the defaults, a dead phone would hold its seat for 45 s.
    pingInterval: 5000,
    pingTimeout: 10_000,
  });
  limits.watch(io);
  const results = new ResultStore(services);
  await results.start();
  const publicRooms: PublicRooms = new PublicRooms(io, () => rooms.listings());
  const groupRooms: GroupRooms = new GroupRooms(io, () => rooms.groupRooms(), services);
  function listingsChanged(): void {
    publicRooms.changed();
    void groupRooms.changed();
  }
  const { cluster } = services;
  const local = new LocalRooms(
    {
      clock: services.clock,
      send: new Sender(io).send,
      saveResults: (game) => results.save(game),
      listingsChanged() {
        listingsChanged();
        cluster?.listingsChanged();
      },
    },
    services.settings.maxLivePlayers,
    cluster?.leases,
  );
  services.roomFigures = () => ({ players: local.players, waitingResults: results.waiting });
  const rooms = (await cluster?.share(io, local, listingsChanged)) ?? local;
  const admission = new RoomAdmission(rooms, services);
  const deps = { rooms, admission, publicRooms, groupRooms, services };

  registerRoomRoutes(new Api(app, services, JOINS_AT_ONCE), admission, results, services.database);
  io.on('connection', (socket) => new Connection(socket, deps).listen());
  services.beforeStop(async () => {
    await local.stop();
    await results.stop();
    groupRooms.stop();
    if (io.engine.clientsCount > 0) await sleep(LAST_POLL);
    io.engine.close();
  });
}
