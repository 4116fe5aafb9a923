import 'fake-indexeddb/auto';
import { randomId } from '../lib/engine/new-log';
import { ErrorReporter } from '../lib/errors/errors.svelte';
import { DeviceDatabase } from '../lib/storage/database';
import { DeviceStorage, type Repositories } from '../lib/storage/device-storage';
import { coreRepositories } from '../lib/storage/repositories/core';

interface TestStorage {
  storage: DeviceStorage;
  repositories: Repositories;
  db: DeviceDatabase;
  /** What has been logged as a bug. */
  bugs: unknown[];
}

/** A device with its first profile, on `fake-indexeddb`. Two with one `name` are its two tabs. */
export async function testStorage(name = randomId()): Promise<TestStorage> {
  const db = new DeviceDatabase(name);
  const repositories = coreRepositories(db);
  await repositories.ensureProfile();
  const bugs: unknown[] = [];
  const errors = new ErrorReporter((error) => bugs.push(error));
  return { storage: new DeviceStorage(async () => repositories, errors), repositories, db, bugs };
}
