import { join } from 'node:path';
import { logIn, type AccountSession } from '../../lib/protocol/account';
import type { Assignment } from '../../lib/protocol/assignments';
import { readLeaderboard } from '../../lib/protocol/leaderboards';
import { backUp, restore } from '../../server/commands/backup';
import { readAddress } from '../../server/pocketbase/source';
import { readSettings, type ServerSettings } from '../../server/settings';
import { PASSWORD } from '../server-client';
import { superuserOf, testEnv } from '../server-env';
import type { ServerProcess } from '../server-process';
import { patiently } from './patiently';
import { PUPILS } from './players';
import type { Teacher } from './teacher';

interface Backup {
  file: string;
  /** What the class had been set by then. */
  work: Assignment[];
}

/** The server, and what can befall it. Each mishap resolves once the server works again. */
export class Host {
  readonly backups: Backup[] = [];
  readonly #settings: ServerSettings;

  constructor(
    readonly server: ServerProcess,
    private readonly teacher: Teacher,
  ) {
    this.#settings = readSettings(testEnv(server.dataDir));
  }

  logIn(name: string): Promise<AccountSession> {
    if (PUPILS.includes(name)) return this.teacher.logInPupil(name);
    return patiently(() => this.server.call(logIn, { name, password: PASSWORD }));
  }

  /** A pupil's end as they would in a class, by a new card. */
  async expireTokens(accountId: string): Promise<void> {
    const { teacher } = this;
    if (PUPILS.some((name) => teacher.ids[name] === accountId)) return teacher.renewCard(accountId);
    const pb = await superuserOf(this.server.dataDir);
    await pb.collection('users').update(accountId, { tokenKey: crypto.randomUUID() });
  }

  async killServer(): Promise<void> {
    const orphan = await this.#pocketBaseId();
    await this.server.kill('SIGKILL');
    await this.server.restart();
    await this.#untilReplaced(orphan);
  }

  async killPocketBase(): Promise<void> {
    const killed = await this.#pocketBaseId();
    await this.server.killPocketBase();
    await this.#untilReplaced(killed);
  }

  async backUp(): Promise<void> {
    const file = join(this.server.dataDir, `backup-${this.backups.length}.zip`);
    await backUp(this.#settings, file);
    this.backups.push({ file, work: this.teacher.work });
  }

  async restore({ file, work }: Backup): Promise<void> {
    await restore(this.#settings, file);
    this.teacher.work = work;
    await this.#untilServing();
  }

  async #pocketBaseId(): Promise<number | undefined> {
    return (await readAddress(this.server.dataDir))?.pid;
  }

  async #untilReplaced(old: number | undefined): Promise<void> {
    await patiently(async () => {
      if ((await this.#pocketBaseId()) === old) throw new Error('PocketBase was not restarted.');
    });
    await this.#untilServing();
  }

  async #untilServing(): Promise<void> {
    await patiently(() => this.server.call(readLeaderboard, { id: 'any' }));
  }
}
