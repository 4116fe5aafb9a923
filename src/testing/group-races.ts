import type { InputOf } from '../lib/protocol/endpoint';
import { openGroupRace } from '../lib/protocol/group-races';
import { keyOf, type RoomFixture } from './rooms';
import type { Racer } from './rooms-client';

/** What today's app sends to take a seat, on the device with this name. */
export function appOn(device: string, token?: string): object {
  return { key: keyOf(device), versions: { 'math-race': 3 }, token };
}

/** A group's room. The leader comes first, on a big screen, and then a player for each token. */
export async function gatherGroup(
  fixture: RoomFixture,
  { groupId, leaderToken }: { groupId: string; leaderToken: string },
  tokens: string[],
  options?: InputOf<typeof openGroupRace>['options'],
): Promise<Racer[]> {
  const request = { groupId, key: keyOf('device0'), watching: true, options };
  const { roomId } = await fixture.server.call(openGroupRace, request, leaderToken);
  const racers: Racer[] = [];
  for (const [place, token] of [leaderToken, ...tokens].entries()) {
    const racer = fixture.connect(roomId, 'Anyone');
    const refusal = await racer.join(appOn(`device${place}`, token));
    if (refusal) throw new Error(`Seat ${place} was refused: ${refusal}`);
    racers.push(racer);
  }
  await racers[0].settle();
  return racers;
}
