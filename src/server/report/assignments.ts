// The work that leaders set.
import { createHash } from 'node:crypto';
import { stageById } from '../../lib/games/shared/rules/path';
import { explain } from '../../lib/locales/failures';
import { assign, MAX_WORK_DAYS, unassign } from '../../lib/protocol/assignments';
import type { Assignment, Work } from '../../lib/protocol/assignments';
import { DAY } from '../../lib/stats/days';
import { Refused } from '../failure';
import { peopleOf, requireLeader } from '../groups/access';
import type { Api } from '../http/api';
import type { Database } from '../pocketbase/database';
import {
  errorResponseOf,
  list,
  literal,
  removeRow,
  write,
  type Write,
} from '../pocketbase/queries';
import type { Services } from '../services';
import { dateBefore, REPORT_DAYS } from './dates';

/** A trigger holds it too. */
const MAX_ASSIGNMENTS = 50;

interface AssignmentRow extends Pick<Assignment, 'memberIds'> {
  id: string;
  work: Work;
}

/** A caller's id need be unique only in its group. */
function rowId(groupId: string, workId: string): string {
  return createHash('sha256').update(`${groupId}/${workId}`).digest('hex').slice(0, 15);
}

function assignmentRows(database: Database, groupId: string): Promise<AssignmentRow[]> {
  const options = { filter: `groupId = ${literal(groupId)}`, sort: '-setAt' };
  return database.use((pb) => list<AssignmentRow>(pb, 'assignments', MAX_ASSIGNMENTS, options));
}

const isOld = ({ to }: Work): boolean => to < dateBefore(REPORT_DAYS);

/** The latest set first. */
export async function assignmentsOf(database: Database, groupId: string): Promise<Assignment[]> {
  const rows = await assignmentRows(database, groupId);
  return rows.flatMap(({ work, memberIds }) => (isOld(work) ? [] : { ...work, memberIds }));
}

/** The schema lets through a date such as 30 February. */
function timeOf(work: Work, field: 'from' | 'to'): number {
  const time = Date.parse(work[field]);
  if (!Number.isNaN(time) && new Date(time).toISOString().startsWith(work[field])) return time;
  throw new Refused('bad-input', explain('invalid-field', { field }), field);
}

function checkWork(work: Work): void {
  const days = (timeOf(work, 'to') - timeOf(work, 'from')) / DAY + 1;
  if (days < 1) throw new Refused('bad-input', 'work-ends-first', 'to');
  if (days > MAX_WORK_DAYS)
    throw new Refused('bad-input', explain('work-too-long', { count: MAX_WORK_DAYS }), 'to');
  if (isOld(work)) throw new Refused('bad-input', 'work-long-past', 'to');
  if (work.kind === 'stages' && (work.stages.length === 0 || !work.stages.every(stageById)))
    throw new Refused('bad-input', 'work-without-stages', 'stages');
}

async function checkMembers(database: Database, groupId: string, ids: string[]): Promise<void> {
  if (ids.length === 0) throw new Refused('bad-input', 'work-for-nobody', 'memberIds');
  const members = (await peopleOf(database, groupId)).filter(({ role }) => role !== 'leader');
  if (!ids.every((id) => members.some((member) => member.id === id)))
    throw new Refused('not-found', 'unknown-member', 'memberIds');
}

export function registerAssignments(api: Api, { database }: Services): void {
  /** Refuses what the group cannot take, and gives the writes that drop its old work. */
  async function makeRoom(groupId: string, { id, memberIds }: Assignment): Promise<Write[]> {
    if (memberIds) await checkMembers(database, groupId, memberIds);
    const others = (await assignmentRows(database, groupId)).filter(({ work }) => work.id !== id);
    const old = others.filter(({ work }) => isOld(work));
    if (others.length - old.length >= MAX_ASSIGNMENTS)
      throw new Refused('bad-input', explain('too-much-work', { count: MAX_ASSIGNMENTS }));
    return old.map((row) => ({ method: 'DELETE', collection: 'assignments', id: row.id }));
  }

  async function store(groupId: string, leaderId: string, assignment: Assignment): Promise<void> {
    await requireLeader(database, groupId, leaderId);
    const { memberIds, ...work } = assignment;
    checkWork(work);
    const writes = await makeRoom(groupId, assignment);
    const body = { id: rowId(groupId, work.id), groupId, setAt: Date.now(), memberIds, work };
    await database.use((pb) =>
      write(pb, [...writes, { method: 'PUT', collection: 'assignments', body }]),
    );
  }

  api.handle(assign, async ({ input: { groupId, ...sent }, player: { account } }) => {
    const assignment = {
      ...sent,
      stages: sent.kind === 'stages' ? [...new Set(sent.stages)] : [],
      memberIds: sent.memberIds && [...new Set(sent.memberIds)],
    };
    await store(groupId, account.id, assignment).catch((error: unknown) => {
      if (errorResponseOf(error).status === undefined) throw error;
      // Another request changed the group after the checks, which will now say how.
      return store(groupId, account.id, assignment);
    });
    return { assignment };
  });

  api.handle(unassign, async ({ input: { groupId, id }, player: { account } }) => {
    await requireLeader(database, groupId, account.id);
    await database.use((pb) => removeRow(pb, 'assignments', rowId(groupId, id)));
    return { done: true as const };
  });
}
