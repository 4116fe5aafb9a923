/** What IndexedDB and Dexie call it when storage is denied, full, closed or broken. */
const NAMES = [
  'AbortError',
  'DatabaseClosedError',
  'InvalidStateError',
  'MissingAPIError',
  'NotReadableError',
  'OpenFailedError',
  'QuotaExceededError',
  'SecurityError',
  'TimeoutError',
  'UnknownError',
  'VersionError',
];

/** The database could not be loaded or opened. */
export class StorageUnavailable extends Error {
  constructor(cause: unknown) {
    super(String(cause), { cause });
  }
}

/** Whether the device failed, and not our code. It goes by name, so that Dexie need not load. */
export function isStorageFailure(error: unknown): boolean {
  if (error instanceof StorageUnavailable) return true;
  // Dexie gathers the failures of a write to many rows in one error.
  const { name = '', failures = [] } = Object(error) as { name?: string; failures?: unknown[] };
  return NAMES.includes(name) || failures.some(isStorageFailure);
}
