import { readGroupBoards, readMember, readReport } from '../../lib/protocol/group-report';
import { figuresOf, mostMissed } from '../../lib/stats/groups/figures';
import { historyOf } from '../../lib/stats/groups/member-summary';
import { personIn, personRow, requireLeader, requireMember, unknownMember } from '../groups/access';
import type { Api } from '../http/api';
import { first, literal } from '../pocketbase/queries';
import type { Services } from '../services';
import { assignmentsOf, registerAssignments } from './assignments';
import { boardsOf } from './boards';
import { membersOf, reportOn, reportsOn } from './members';
import { racesOf } from './races';

const MOST_MISSED = 10;

export function registerReports(api: Api, services: Services): void {
  const { database, summaries } = services;
  registerAssignments(api, services);

  api.handle(readReport, async ({ input: { id }, player: { account } }) => {
    const group = await requireLeader(database, id, account.id);
    const [members, assignments, races] = await Promise.all([
      membersOf(services, id),
      assignmentsOf(database, id),
      racesOf(database, id),
    ]);
    return {
      group,
      madeAt: Date.now(),
      members: await reportsOn(database, id, members, assignments),
      assignments,
      races,
      mostMissed: mostMissed(
        members.map(({ figures }) => figures),
        MOST_MISSED,
      ),
    };
  });

  api.handle(readMember, async ({ input: { groupId, memberId }, player: { account } }) => {
    await requireLeader(database, groupId, account.id);
    const row = await personRow(database, groupId, memberId);
    // Another leader may be a member of some other group, and so have a summary.
    const summary = row && row.role !== 'leader' && (await summaries.update(memberId));
    if (!summary) throw unknownMember();
    const [assignments, sync] = await Promise.all([
      assignmentsOf(database, groupId),
      database.use((pb) =>
        first<{ syncedAt: number }>(pb, 'member_syncs', `id = ${literal(memberId)}`),
      ),
    ]);
    const history = historyOf(summary);
    const { learner, lessons, days } = history;
    const member = { ...personIn(row), syncedAt: sync?.syncedAt ?? 0, figures: figuresOf(history) };
    return { member: reportOn(member, assignments, days), learner, lessons };
  });

  api.handle(readGroupBoards, async ({ input: { id }, player: { account } }) => {
    const { group } = await requireMember(database, id, account.id);
    return { group, boards: group.boards ? boardsOf(await membersOf(services, id)) : [] };
  });
}
