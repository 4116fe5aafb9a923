import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type PocketBase from 'pocketbase';
import { BACKUP_OVERDUE_AFTER } from '../../lib/protocol/status';
import { messageOf, type Log } from '../log';
import type { Database } from './database';

/** Starts the name of a file that a command is moving into or out of PocketBase. */
export const IN_TRANSIT = 'in_transit_';

/** 03:17 UTC. The odd minute tells it from a schedule that an operator set in the dashboard. */
const SCHEDULE = '17 3 * * *';
const POCKETBASE_JOB = '__pbAutoBackup__';
const FIRST_CHECK = 10 * 60_000;
const CHECK_EVERY = 60 * 60_000;

interface Schedule {
  cron: string;
  cronMaxKeep: number;
}

const readSchedule = async (pb: PocketBase): Promise<Schedule> =>
  (await pb.settings.getAll()).backups as Schedule;

export async function listBackups(pb: PocketBase): Promise<{ key: string; madeAt: number }[]> {
  const files = await pb.backups.getFullList();
  return files.map(({ key, modified }) => ({ key, madeAt: Date.parse(modified) }));
}

/** Zero if PocketBase holds none. */
async function newestBackupAt(pb: PocketBase): Promise<number> {
  const kept = (await listBackups(pb)).filter(({ key }) => !key.startsWith(IN_TRANSIT));
  return Math.max(0, ...kept.map(({ madeAt }) => madeAt));
}

const markerIn = (dataDir: string): string => join(dataDir, 'last-backup');

/** The backup command's file may lie anywhere. A folder that takes no note does not fail it. */
export function noteSavedBackup(dataDir: string): Promise<void> {
  return writeFile(markerIn(dataDir), '').catch(() => {});
}

/** When the last backup was made, on schedule or by the command. */
export async function lastBackupAt(pb: PocketBase, dataDir: string): Promise<number | null> {
  const marker = await stat(markerIn(dataDir)).catch(() => null);
  return Math.max(await newestBackupAt(pb), Math.round(marker?.mtimeMs ?? 0)) || null;
}

async function applySchedule(pb: PocketBase, kept: number): Promise<void> {
  const { cron, cronMaxKeep } = await readSchedule(pb);
  if (cron !== '' && cron !== SCHEDULE) return;
  if (kept === (cron ? cronMaxKeep : 0)) return;
  await pb.settings.update({ backups: { cron: kept ? SCHEDULE : '', cronMaxKeep: kept } });
}

/** Starts the backup that a machine missed by being off at night. Tells whether one was due. */
export async function catchUp(pb: PocketBase): Promise<boolean> {
  if ((await readSchedule(pb)).cron !== SCHEDULE) return false;
  if (Date.now() - (await newestBackupAt(pb)) < BACKUP_OVERDUE_AFTER) return false;
  await pb.crons.run(POCKETBASE_JOB);
  return true;
}

/** Has PocketBase make a backup each day. Returns the function that stops the checks on it. */
export function scheduleBackups(database: Database, kept: number, log: Log): () => void {
  const complain = (error: unknown): void =>
    log.warn(`The daily backup could not be arranged: ${messageOf(error)}`);
  database.beforeUp((pb) => applySchedule(pb, kept).catch(complain));

  let wasDue = false;
  async function check(): Promise<void> {
    timer = setTimeout(() => void check().catch(complain), CHECK_EVERY).unref();
    if (await database.outage()) return;
    const isDue = await database.use(catchUp);
    // PocketBase reports a failure only to its own log, which is off.
    if (isDue && wasDue) log.warn('The daily backup failed. Check that the disk has room for it.');
    wasDue = isDue;
  }
  let timer = setTimeout(() => void check().catch(complain), FIRST_CHECK).unref();
  return () => clearTimeout(timer);
}
