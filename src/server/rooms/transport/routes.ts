import type { FailureCode } from '../../../lib/protocol/endpoint';
import { openGroupRace } from '../../../lib/protocol/group-races';
import { collectGames, createRoom, joinRoom, raceLeaderboard } from '../../../lib/protocol/rooms';
import { Refused } from '../../failure';
import type { Api } from '../../http/api';
import type { Database } from '../../pocketbase/database';
import type { RoomAdmission } from './admission';
import { heldFor } from '../results/uncollected-records';
import type { ResultStore } from '../results/result-store';

const LARGEST_BODY = 16_000;

export function registerRoomRoutes(
  api: Api,
  admission: RoomAdmission,
  resultStore: ResultStore,
  database: Database,
): void {
  api.handle(
    createRoom,
    async ({ input, address }) => ({ roomId: await admission.create(input, address) }),
    LARGEST_BODY,
  );
  api.handle(
    openGroupRace,
    async ({ input, player, address }) => ({
      roomId: await admission.createForGroup(input, player.account, address),
    }),
    LARGEST_BODY,
  );
  api.handle(
    joinRoom,
    async ({ input, address }) => {
      const { refusal, players = [] } = await admission.join(input, null, address);
      if (refusal) throw new Refused(refusal.code as FailureCode, refusal);
      return { roomId: input.roomId, players };
    },
    LARGEST_BODY,
  );
  api.handle(
    collectGames,
    async ({ input: { match, key }, address }) => {
      await admission.allowCollecting(address);
      return database.use((pb) => heldFor(pb, match, key));
    },
    LARGEST_BODY,
  );
  api.handle(raceLeaderboard, () => resultStore.leaderboard());
}
