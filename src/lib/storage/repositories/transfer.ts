import type { DeviceDatabase } from '../database';
import { exportEverything, exportGames, exportRounds } from '../transfer/export';
import { importExport } from '../transfer/import';
import { inspectExport } from '../transfer/inspect';
import { bind, type Bound } from './bind';

const PLAIN = { exportEverything, exportGames, exportRounds, inspectExport, importExport };

export type TransferRepository = Bound<typeof PLAIN>;

/** Export files: writing, previewing and importing them. */
export function transferRepository(db: DeviceDatabase): TransferRepository {
  return bind(db, PLAIN);
}
