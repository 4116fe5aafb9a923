// The whole server, with its PocketBase, on a clock that runs but can skip.
import { queryObjects } from 'node:v8';
import { Room } from '../../src/server/rooms/room';
import { TestClock } from '../../src/testing/rooms-clock';
import { startTestServer } from '../../src/testing/server';
import { serveBench } from './probes';

const clock = new TestClock(true);
const server = await startTestServer({ clock, env: { MAX_LIVE_PLAYERS: '1000000' } });
if (!server.services.database.isUp) throw new Error(server.logged.join('\n'));

serveBench(server.services.port, {
  rooms: () => queryObjects(Room, { format: 'count' }),
  players: () => server.services.roomFigures().players,
  skipMinute: () => clock.skip(61_000),
  stop: server.stop,
});
