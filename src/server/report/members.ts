// A group's members with their figures, and the row that a report shows of each.
import pLimit from 'p-limit';
import type { Assignment } from '../../lib/protocol/assignments';
import type { ReportMember } from '../../lib/protocol/group-report';
import { figuresOf, LATEST_DAYS, mostMissed, type Figures } from '../../lib/stats/groups/figures';
import { historyOf, type PracticeDay } from '../../lib/stats/groups/member-summary';
import { resultOf } from '../../lib/stats/groups/work';
import { peopleOf, type Person } from '../groups/access';
import type { Database } from '../pocketbase/database';
import { literal } from '../pocketbase/queries';
import type { Services } from '../services';
import { dateBefore, REPORT_DAYS } from './dates';
import { isCurrent, type Digests, type Stamp } from './summaries';

const HARD_FACTS = 5;
const UPDATES_AT_ONCE = 3;

export interface Member extends Person {
  /** 0 if no device of theirs has synced. */
  syncedAt: number;
  figures: Figures;
}

type FiguresRow = Digests &
  Pick<Member, 'syncedAt' | 'figures'> & { player: string; stamp: Stamp | null };

async function rowsByPlayer<Row extends { player: string }>(
  database: Database,
  view: string,
  groupId: string,
): Promise<Map<string, Row>> {
  const filter = `groupId = ${literal(groupId)}`;
  const rows = await database.use((pb) => pb.collection<Row>(view).getFullList({ filter }));
  return new Map(rows.map((row) => [row.player, row]));
}

/** Without the leaders, in the order of their names. It reads only the games that are new. */
export async function membersOf(
  { database, summaries }: Services,
  groupId: string,
): Promise<Member[]> {
  const [people, rows] = await Promise.all([
    peopleOf(database, groupId),
    rowsByPlayer<FiguresRow>(database, 'member_figures', groupId),
  ]);
  const members = await pLimit(UPDATES_AT_ONCE).map(people, async (person): Promise<Member[]> => {
    const row = rows.get(person.id);
    if (!row) return [];
    const { syncedAt, stamp, figures } = row;
    if (isCurrent(stamp, row)) return [{ ...person, syncedAt, figures }];
    const summary = await summaries.update(person.id);
    return summary ? [{ ...person, syncedAt, figures: figuresOf(historyOf(summary)) }] : [];
  });
  return members.flat();
}

/** `allDays` must reach back to the start of the member's work. */
export function reportOn(
  { figures, syncedAt, ...person }: Member,
  assignments: Assignment[],
  allDays = figures.days,
): ReportMember {
  const since = dateBefore(REPORT_DAYS, figures.utcOffset);
  const own = assignments.filter(({ memberIds }) => memberIds?.includes(person.id) ?? true);
  return {
    ...person,
    syncedAt: syncedAt || null,
    days: allDays.flatMap(({ date, ms, asked, right }) =>
      date > since ? { date, ms, asked, right } : [],
    ),
    stage: figures.stage,
    known: figures.known,
    learning: figures.learning,
    hard: mostMissed([figures], HARD_FACTS),
    work: Object.fromEntries(own.map((work) => [work.id, resultOf(work, allDays)])),
  };
}

/** Figures hold only the latest days. The others are read if some work began before those. */
export async function reportsOn(
  database: Database,
  groupId: string,
  members: Member[],
  assignments: Assignment[],
): Promise<ReportMember[]> {
  const [since] = [dateBefore(REPORT_DAYS), ...assignments.map(({ from }) => from)].sort();
  const lacksDays = ({ figures: { days } }: Member): boolean =>
    days.length === LATEST_DAYS && days[0].date > since;
  const rows = members.some(lacksDays)
    ? await rowsByPlayer<{ player: string; days: PracticeDay[] }>(database, 'member_days', groupId)
    : undefined;
  return members.map((member) => reportOn(member, assignments, rows?.get(member.id)?.days));
}
