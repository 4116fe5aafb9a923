import { errors, type ErrorReporter } from '../errors/errors.svelte';
import { StorageUnavailable } from '../errors/storage-failure';
import { afterPaint } from '../ui/after-paint';
import type { Repositories } from './repositories/core';

export type { Repositories };

/** The way to the repositories, which load late and may not load at all. */
export class DeviceStorage {
  #opening: Promise<Repositories> | undefined;
  #onOpen: ((repositories: Repositories) => Promise<void>) | undefined;

  constructor(
    private readonly load: () => Promise<Repositories>,
    readonly errors: ErrorReporter,
  ) {}

  /** Sets the work that must be done before anyone else gets the repositories. */
  onOpen(work: (repositories: Repositories) => Promise<void>): void {
    this.#onOpen = work;
  }

  /** Rejects with `StorageUnavailable`, after which the next call tries again. */
  open(): Promise<Repositories> {
    this.#opening ??= this.#open().catch((cause: unknown) => {
      this.#opening = undefined;
      throw new StorageUnavailable(cause);
    });
    return this.#opening;
  }

  /** A failure is reported and gives null, so that play goes on. */
  async attempt<T>(work: (repositories: Repositories) => Promise<T>): Promise<T | null> {
    try {
      return await work(await this.open());
    } catch (error) {
      this.errors.report(error);
      return null;
    }
  }

  async #open(): Promise<Repositories> {
    const repositories = await this.load();
    await this.#onOpen?.(repositories);
    return repositories;
  }
}

export const storage = new DeviceStorage(async () => {
  await afterPaint();
  return (await import('./store')).repositories;
}, errors);
