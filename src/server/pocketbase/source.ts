import { readFile, rename, stat, writeFile, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, type Log } from '../log';
import type { ServerSettings, Superuser } from '../settings';
import { obtainPocketBase } from './binary';
import {
  upsertSuperuser,
  answers,
  newSuperuser,
  probe,
  startChild,
  type Child,
  type Launch,
} from './child';
import { takeLock } from './lock';
import { Outage } from './outage';
import { finishSwap, isSwapPending } from './swap';

/** How long a PocketBase that does not answer is waited for. */
const TIMEOUT = 20_000;
const SIGNS_OF_DAMAGE = /malformed|not a database|data\.db is empty/;

export interface Address {
  url: string;
  superuser: Superuser;
  pid?: number;
}

/** Where a PocketBase comes from. */
export interface Source {
  /** Where it keeps its data. Undefined for one that someone else runs. */
  dataDir?: string;
  /** Finds or starts one. `onExit` is called if one that it started ends. */
  open(onExit: () => void): Promise<Address>;
  /** Whether a restore waits for `open` to be called again. */
  mustReopen(): boolean;
  /** Called when the superuser was refused, as after a restored backup. */
  restoreSuperuser(address: Address): Promise<void>;
  close(): Promise<void>;
}

const noteIn = (dataDir: string): string => join(dataDir, 'pocketbase.json');

/** How to reach the PocketBase that last served this folder. */
export function readAddress(dataDir: string): Promise<Address | null> {
  return readFile(noteIn(dataDir), 'utf8')
    .then((text) => JSON.parse(text) as Address)
    .catch(() => null);
}

export async function stateOf(address: Address | null): ReturnType<typeof probe> {
  return address && isAlive(address.pid) ? probe(address.url) : 'gone';
}

class Managed implements Source {
  readonly dataDir: string;
  #child: Child | undefined;
  /** Of the PocketBase last in use, which may be another process's child. */
  #pid: number | undefined;
  #isRetry = false;
  readonly #closing = new AbortController();

  constructor(
    private readonly settings: ServerSettings,
    private readonly log: Log,
  ) {
    this.dataDir = settings.dataDir;
  }

  async open(onExit: () => void): Promise<Address> {
    const giveUpAt = performance.now() + TIMEOUT;
    for (;;) {
      this.#closing.signal.throwIfAborted();
      const isLate = performance.now() > giveUpAt;
      if (isLate || this.mustReopen()) await this.#child?.stop();
      const known = await readAddress(this.dataDir);
      const state = await stateOf(known);
      // A command, or a second server, shares the PocketBase that already serves this folder.
      if (known && state === 'serving') {
        this.#pid = known.pid;
        return known;
      }
      // The first release's server takes no lock, and its PocketBase restarts in place to restore.
      const mayReturn = state === 'silent' || (!isLate && isAlive(this.#pid));
      const address = mayReturn ? null : await this.#startIfFree(onExit);
      if (address) return address;
      if (isLate) {
        throw new Outage(
          'locked',
          `Another process holds ${this.dataDir}, and its PocketBase does not answer. Wait for it, or stop it.`,
        );
      }
      await sleep(50);
    }
  }

  mustReopen(): boolean {
    return this.#child !== undefined && isSwapPending(this.dataDir);
  }

  async restoreSuperuser({ superuser }: Address): Promise<void> {
    await upsertSuperuser({ binary: await this.#binary(), dataDir: this.dataDir }, superuser);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#child?.stop();
  }

  /** Null while another process has the lock. */
  async #startIfFree(onExit: () => void): Promise<Address | null> {
    const { dataDir } = this;
    const binary = await this.#binary();
    const lock = await takeLock(dataDir, 'pocketbase');
    if (!lock) return null;
    try {
      await finishSwap(dataDir, this.log);
      return await this.#start({ binary, dataDir, lock }, onExit);
    } catch (error) {
      await this.#child?.stop();
      await lock.close();
      if (!SIGNS_OF_DAMAGE.test(messageOf(error))) throw error;
      const backups = join(dataDir, 'pb_data', 'backups');
      throw new Outage(
        'damaged',
        `The data is damaged. Run "pocketwits restore FILE" with a backup, such as the newest in ${backups}.\n${messageOf(error)}`,
      );
    }
  }

  async #start(launch: Launch & { lock: FileHandle }, onExit: () => void): Promise<Address> {
    const { dataDir } = this;
    const known = await readAddress(dataDir);
    const superuser = known?.superuser ?? newSuperuser();
    const data = await stat(join(dataDir, 'pb_data', 'data.db')).catch(() => null);
    // SQLite would take an empty file for a new database, and nobody would notice the loss.
    if (known && data?.size === 0) throw new Error('data.db is empty.');
    if (!known || !data) await upsertSuperuser(launch, superuser);

    const child = (this.#child = await startChild(launch));
    this.#pid = child.pid;
    void child.exited.then(() => {
      this.#child = this.#pid = undefined;
      onExit();
      return launch.lock.close();
    });

    const address = { url: child.url, pid: child.pid, superuser };
    const draft = `${noteIn(dataDir)}.part`;
    await writeFile(draft, JSON.stringify(address), { mode: 0o600 });
    await rename(draft, noteIn(dataDir));
    return address;
  }

  async #binary(): Promise<string> {
    // Progress is shown once, so that a machine with no network does not fill its log.
    const log = this.#isRetry ? { info() {}, warn() {} } : this.log;
    this.#isRetry = true;
    return obtainPocketBase(this.settings, log, this.#closing.signal);
  }
}

function isAlive(pid: number | undefined): boolean {
  try {
    return pid !== undefined && process.kill(pid, 0);
  } catch {
    return false;
  }
}

export function sourceFor(settings: ServerSettings, log: Log): Source {
  const { external } = settings;
  if (!external) return new Managed(settings, log);
  return {
    async open() {
      if (await answers(external.url)) return external;
      throw new Outage('not-answering', 'Nothing answers at POCKETBASE_URL.');
    },
    mustReopen: () => false,
    async restoreSuperuser() {
      throw new Error('PocketBase refused POCKETBASE_EMAIL and POCKETBASE_PASSWORD.');
    },
    async close() {},
  };
}
