// The results of a group's own races. Names are not stored, so a new name shows in old races too.
import type PocketBase from 'pocketbase';
import { MAX_RACES_KEPT, type GroupRace } from '../../lib/protocol/group-races';
import { peopleOf } from '../groups/access';
import type { Database } from '../pocketbase/database';
import { list, literal, write } from '../pocketbase/queries';

/** A row of `group_races`. */
export interface RaceRow {
  groupId: string;
  matchId: string;
  endedAt: number;
  summary: Pick<GroupRace, 'options' | 'missed' | 'teams' | 'together'>;
  scores: Omit<GroupRace['players'][number], 'name'>[];
}

/** The database skips a race that it already has, so this can be repeated. */
export function storeRace(pb: PocketBase, body: RaceRow): Promise<void> {
  return write(pb, [{ method: 'POST', collection: 'group_races', body }]);
}

export async function racesOf(database: Database, groupId: string): Promise<GroupRace[]> {
  const query = { filter: `groupId = ${literal(groupId)}`, sort: '-endedAt' };
  const rows = await database.use((pb) => list<RaceRow>(pb, 'group_races', MAX_RACES_KEPT, query));
  if (rows.length === 0) return [];
  const names = new Map((await peopleOf(database, groupId)).map(({ id, name }) => [id, name]));
  return rows.map(({ matchId: match, endedAt, summary, scores }) => {
    const players = scores.flatMap((score) => {
      const name = names.get(score.id);
      return name === undefined ? [] : { ...score, name };
    });
    return { match, endedAt, ...summary, players: players.sort((a, b) => b.score - a.score) };
  });
}
