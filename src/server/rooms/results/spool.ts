import { mkdir, open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, type Log } from '../../log';
import type { SeatResult } from '../messages';

const SUFFIX = '.json';

/** Results that PocketBase does not have yet, a file for each game. */
export class Spool {
  constructor(
    private readonly folder: string,
    private readonly log: Log,
  ) {}

  async ids(): Promise<string[]> {
    const names = await readdir(this.folder).catch(() => []);
    return names.filter((name) => name.endsWith(SUFFIX)).map((name) => name.replace(SUFFIX, ''));
  }

  /** Empty if another server on this folder has stored the game meanwhile. */
  async read(id: string): Promise<SeatResult[]> {
    try {
      return JSON.parse(await readFile(this.#pathOf(id), 'utf8')) as SeatResult[];
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
      throw error;
    }
  }

  /** Tells whether the game is safe on disk. */
  async add(id: string, json: string): Promise<boolean> {
    const part = `${this.#pathOf(id)}.part`;
    const isSaved = await this.#attempt(async () => {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      const file = await open(part, 'w');
      try {
        await file.writeFile(json);
        await file.sync();
      } finally {
        await file.close();
      }
      await rename(part, this.#pathOf(id));
    });
    if (!isSaved) await rm(part, { force: true }).catch(() => undefined);
    return isSaved;
  }

  async remove(id: string): Promise<void> {
    await this.#attempt(() => rm(this.#pathOf(id), { force: true }));
  }

  #pathOf(id: string): string {
    return join(this.folder, id + SUFFIX);
  }

  async #attempt(work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      this.log.warn(`A waiting result could not be written or removed: ${messageOf(error)}`);
      return false;
    }
  }
}
