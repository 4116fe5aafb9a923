import type { Random } from '../../lib/engine/random';
import { localDay } from '../../lib/engine/record';
import type { AccountSession } from '../../lib/protocol/account';
import { assign, unassign, type Assignment } from '../../lib/protocol/assignments';
import { readReport, type Report } from '../../lib/protocol/group-report';
import { readRoster, renewCard } from '../../lib/protocol/groups';
import { DAY } from '../../lib/stats/days';
import { invite, logInPupil, makeClass } from '../groups';
import type { Client } from '../server-client';
import { DAYS, FIRST_DAY, LESSON_STAGES } from './history';
import { patiently } from './patiently';
import { ACCOUNTS, IN_CLASS, MEMBER, PUPILS } from './players';

const MOST_WORK = 6;

const dateOf = (day: number): string =>
  localDay({ startedAt: FIRST_DAY + day * DAY, utcOffset: 0 });

/** The leader of the class, who repeats each request until it is answered. */
export class Teacher {
  /** What the server should hold, the latest set first. */
  work: Assignment[] = [];
  #made = 0;

  private constructor(
    private readonly server: Client,
    private readonly token: string,
    private readonly groupId: string,
    /** Every player's account, by name. */
    readonly ids: Record<string, string>,
  ) {}

  /** Makes the class, and every player's account. */
  static async setUp(server: Client): Promise<Teacher> {
    const { token: leaderToken } = await server.signUp('Teacher');
    const { groupId, pupils } = await makeClass(server, leaderToken, PUPILS);
    const ids = Object.fromEntries(pupils.map(({ name, id }) => [name, id]));
    for (const name of ACCOUNTS) {
      const { account, token } = await server.signUp(name);
      ids[name] = account.id;
      if (name === MEMBER) await invite(server, { groupId, leaderToken }, token);
    }
    return new Teacher(server, leaderToken, groupId, ids);
  }

  /** The card is printed again each time, since a restore brings an older one back. */
  logInPupil(name: string): Promise<AccountSession> {
    return patiently(async () => {
      const { pupils } = await this.server.call(readRoster, { id: this.groupId }, this.token);
      const pupil = pupils.find(({ id }) => id === this.ids[name]);
      if (!pupil) throw new Error(`The class has lost ${name}.`);
      return logInPupil(this.server, pupil);
    });
  }

  async renewCard(pupilId: string): Promise<void> {
    await this.server.call(renewCard, { groupId: this.groupId, pupilId }, this.token);
  }

  /** Sets one piece of work, and removes an older one if there are many. */
  async setWork(random: Random): Promise<void> {
    const { server, groupId, token } = this;
    const isOnStages = random.chance(60);
    const assignment: Assignment = {
      id: `work${this.#made++}`,
      kind: isOnStages ? 'stages' : 'path',
      stages: isOnStages ? [random.pick(LESSON_STAGES)] : [],
      minutes: random.pick([3, 3, 6]),
      from: dateOf(random.int(0, DAYS / 2)),
      // Well after today, so that every device is told of it.
      to: dateOf(DAYS + random.int(7, 14)),
      memberIds: random.chance(40) ? [this.ids[random.pick(IN_CLASS)]] : null,
    };
    await patiently(() => server.call(assign, { groupId, ...assignment }, token));
    const removed = this.work.length >= MOST_WORK ? random.pick(this.work) : undefined;
    if (removed) await patiently(() => server.call(unassign, { groupId, id: removed.id }, token));
    this.work = [assignment, ...this.work.filter((work) => work !== removed)];
  }

  readReport(): Promise<Report> {
    return patiently(() => this.server.call(readReport, { id: this.groupId }, this.token));
  }
}
