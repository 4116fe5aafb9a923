import * as v from 'valibot';
import { noInput, type Endpoint } from './endpoint';

/** A day, and an hour for the backup to be made. */
export const BACKUP_OVERDUE_AFTER = 25 * 60 * 60_000;

export const readStatus = {
  method: 'GET',
  path: '/api/admin/status',
  access: 'admin',
  input: noInput,
  answer: v.object({
    /** As the `reason` of `health`, or null while games can be stored. */
    outage: v.nullable(v.string()),
    /** In milliseconds. Null if there is no backup. */
    backupAge: v.nullable(v.number()),
    /** On the disk of `DATA_DIR`. Null where PocketBase runs elsewhere. */
    freeBytes: v.nullable(v.number()),
    /** Seated in the rooms of this server. */
    players: v.number(),
    /** Live games whose results PocketBase does not have yet. */
    waitingResults: v.number(),
    /** Requests that PocketBase has not answered yet. */
    waitingRequests: v.number(),
  }),
} satisfies Endpoint;
