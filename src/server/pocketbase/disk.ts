import { statfs } from 'node:fs/promises';
import type { Log } from '../log';

/** One upload may need this much. */
const FULL_BELOW = 2_000_000;

/** Null where the folder does not exist, or its disk tells no size. */
export async function freeBytes(folder: string): Promise<number | null> {
  const disk = await statfs(folder).catch(() => null);
  return disk?.blocks ? disk.bavail * disk.bsize : null;
}

/** The disk under the data. PocketBase answers as if well when it is full, and names no cause. */
export class Disk {
  #wasFull = false;

  constructor(
    private readonly folder: string,
    private readonly log: Log,
  ) {}

  /** Logs each change. */
  async isFull(): Promise<boolean> {
    const isFull = ((await freeBytes(this.folder)) ?? Infinity) < FULL_BELOW;
    if (isFull && !this.#wasFull) {
      this.log.warn(
        `The disk that holds ${this.folder} is full. Games wait on their devices until you free some space.`,
      );
    }
    if (!isFull && this.#wasFull) this.log.info('The disk has room again.');
    return (this.#wasFull = isFull);
  }
}
