import type { DeviceDatabase } from '../database';

type Queries = Record<string, (db: DeviceDatabase, ...args: never[]) => Promise<unknown>>;

/** The same functions without their first parameter, the database. */
export type Bound<T> = {
  [Name in keyof T]: T[Name] extends (db: DeviceDatabase, ...args: infer Args) => infer Answer
    ? (...args: Args) => Answer
    : never;
};

function wrap<T extends Queries>(
  db: DeviceDatabase,
  queries: T,
  run: (work: () => Promise<unknown>) => Promise<unknown>,
): Bound<T> {
  const entries = Object.entries(queries).map(([name, query]) => [
    name,
    (...args: never[]) => run(() => query(db, ...args)),
  ]);
  return Object.fromEntries(entries) as Bound<T>;
}

export function bind<T extends Queries>(db: DeviceDatabase, queries: T): Bound<T> {
  return wrap(db, queries, (work) => work());
}

/** A retry reopens the database, so these are not for a live query or a transaction. */
export function bindWithRetry<T extends Queries>(db: DeviceDatabase, queries: T): Bound<T> {
  return wrap(db, queries, (work) => db.withRetry(work));
}
