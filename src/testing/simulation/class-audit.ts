// Holds the class's report, summaries and work against those that its games give in one go.
import { isDeepStrictEqual } from 'node:util';
import type { GameRecord } from '../../lib/engine/record';
import type { Report } from '../../lib/protocol/group-report';
import { figuresOf, mostMissed } from '../../lib/stats/groups/figures';
import { addPractice, historyOf, newMemberSummary } from '../../lib/stats/groups/member-summary';
import type { MemberSummary } from '../../lib/stats/groups/member-summary';
import { practiceOf } from '../../lib/stats/groups/practice';
import type { DeviceDatabase } from '../../lib/storage/database';
import { reportOn } from '../../server/report/members';
import { superuserOf } from '../server-env';
import type { ServerProcess } from '../server-process';
import type { History } from './history';
import { IN_CLASS, PUPILS } from './players';
import type { Teacher } from './teacher';

const MOST_MISSED = 10;

/** As it would be after a trip through the network or the database. */
const isSame = (one: unknown, other: unknown): boolean =>
  isDeepStrictEqual(JSON.parse(JSON.stringify([one])), JSON.parse(JSON.stringify([other])));

function summaryOf(records: GameRecord[]): MemberSummary {
  const summary = newMemberSummary();
  addPractice(summary, records.flatMap(practiceOf));
  return summary;
}

export class ClassAudit {
  /** What was wrong, and when. */
  readonly findings: string[] = [];
  /** Each report that was checked. */
  readonly reports: Report[] = [];

  constructor(
    private readonly server: ServerProcess,
    private readonly teacher: Teacher,
    private readonly history: History,
  ) {}

  /** By the games that the server holds now, so no sync may be under way. */
  async checkReport(when: string): Promise<void> {
    const { ids, work } = this.teacher;
    const report = await this.teacher.readReport();
    const pb = await superuserOf(this.server.dataDir);
    const games = await pb
      .collection<{ player: string; gameId: string }>('games')
      .getFullList({ filter: 'removed = false', fields: 'player,gameId', sort: 'id' });
    const stored = await pb
      .collection<{ id: string; summary: MemberSummary }>('member_summaries')
      .getFullList({ fields: 'id,summary' });

    const members = IN_CLASS.map((name, index) => {
      const id = ids[name];
      const held = games.filter(({ player }) => player === id);
      const rebuilt = historyOf(
        summaryOf(held.map(({ gameId }) => this.history.recordOf(name, gameId))),
      );
      const running = stored.find((row) => row.id === id)?.summary;
      this.#compare(running && historyOf(running), rebuilt, `${name}'s summary ${when}`);

      const role = PUPILS.includes(name) ? 'pupil' : 'member';
      const syncedAt = report.members.at(index)?.syncedAt ?? 0;
      const figures = figuresOf(rebuilt);
      const row = reportOn(
        { id, name, avatar: 'fox', role, syncedAt, figures },
        work,
        rebuilt.days,
      );
      return { row, figures };
    });
    const missed = mostMissed(
      members.map(({ figures }) => figures),
      MOST_MISSED,
    );
    this.#compare(
      [report.members, report.mostMissed],
      [members.map(({ row }) => row), missed],
      `the report ${when}`,
    );
    this.#compare(report.assignments, work, `the set work ${when}`);
    this.reports.push(report);
  }

  /** Each profile of a device that has synced must have its own work, and no other. */
  async checkDevice(place: string, db: DeviceDatabase): Promise<void> {
    for (const { account, groups } of await db.links.toArray()) {
      const work = this.teacher.work.flatMap(({ memberIds, ...own }) =>
        (memberIds?.includes(account.id) ?? true) ? own : [],
      );
      this.#compare(
        groups?.map((group) => group.work),
        IN_CLASS.includes(account.name) ? [work] : undefined,
        `${account.name}'s work on ${place}`,
      );
    }
  }

  #compare(found: unknown, expected: unknown, what: string): void {
    if (!isSame(found, expected)) this.findings.push(what);
  }
}
