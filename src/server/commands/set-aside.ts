// The data that restores have replaced.
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { restoreFolder, SET_ASIDE } from '../pocketbase/swap';
import { zip } from './zip';

const MOST_KEPT = 5;
/** Someone who tries one backup after another must still have the data they began with. */
const KEPT_AT_LEAST = 7 * 86_400_000;
/** With milliseconds. The first release's files have none, and were promised to stay. */
const NAME = new RegExp(`^${SET_ASIDE}\\d{4}(-\\d\\d){5}-\\d{3}(\\.zip)?$`);

async function newestFirst(dataDir: string): Promise<string[]> {
  const names = (await readdir(dataDir)).filter((name) => NAME.test(name));
  return names
    .sort()
    .reverse()
    .map((name) => join(dataDir, name));
}

async function zipInPlace(folder: string, dataDir: string): Promise<string> {
  const file = `${folder}.zip`;
  const draft = join(restoreFolder(dataDir), 'set-aside.zip');
  await mkdir(restoreFolder(dataDir), { recursive: true });
  // If the file exists, a killed restore may have removed part of the folder.
  if (!existsSync(file)) await zip(folder, draft).then(() => rename(draft, file));
  await rm(folder, { recursive: true });
  return file;
}

/** Turns each folder into a backup, or leaves it if that fails. Gives the newest, if any. */
export async function zipSetAside(dataDir: string): Promise<string | null> {
  const places: string[] = [];
  for (const path of await newestFirst(dataDir)) {
    if (!path.endsWith('.zip')) places.push(await zipInPlace(path, dataDir).catch(() => path));
  }
  return places.at(0) ?? null;
}

export async function pruneSetAside(dataDir: string): Promise<void> {
  for (const path of (await newestFirst(dataDir)).slice(MOST_KEPT)) {
    const age = Date.now() - (await stat(path)).mtimeMs;
    if (age > KEPT_AT_LEAST) await rm(path, { recursive: true });
  }
}
