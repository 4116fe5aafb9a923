// Rival records share the table of games' records, and with it the outbox, but have no summary.
import { randomId } from '../engine/new-log';
import type { GameRecord } from '../engine/record';
import { isRivalRecord, RIVAL_ID_PREFIX, type RivalRecord } from '../engine/rival-record';
import { sameJson } from '../engine/same-json';
import { rulesFor } from '../games/rules';
import { rivalryId } from '../stats/rivals/rivalry';
import { scoreOf } from '../stats/rivals/score';
import type { DeviceDatabase, GameKey } from './database';

/** The bounds for `between` that cover the keys of a profile's rival records. */
export function rivalKeys(profileId: string): [lower: GameKey, upper: GameKey] {
  return [
    [profileId, RIVAL_ID_PREFIX],
    [profileId, `${RIVAL_ID_PREFIX}\uffff`],
  ];
}

export async function rivalRecords(db: DeviceDatabase, profileId: string): Promise<RivalRecord[]> {
  const rows = await db.records
    .where('[profileId+id]')
    .between(...rivalKeys(profileId))
    .toArray();
  return rows.map(({ record }): unknown => record).filter(isRivalRecord);
}

/** The record of the round that `game` is the first try at, if there is one. */
export function endedTries(records: RivalRecord[], game: GameRecord): RivalRecord[] {
  const rules = rulesFor(game);
  const tries = records
    .filter((each) => each.rivalry === 'try')
    .filter(({ deal }) => deal.seed === game.seed && deal.game === game.game)
    .sort((a, b) => b.at - a.at);
  const begun = tries.find(({ deal, mine }) => !mine && sameJson(deal.settings, game.settings));
  if (!rules || !begun) return [];
  if (tries.some((each) => each.mine && rivalryId(each) === rivalryId(begun))) return [];
  const mine = scoreOf(rules, game, begun.usual);
  return [{ ...begun, id: RIVAL_ID_PREFIX + randomId(), at: game.startedAt, mine }];
}
