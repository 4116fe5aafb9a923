import { spawnSync } from 'node:child_process';
import { mkdir, open, stat, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';

/** The library has no build for Alpine or a 32-bit Raspberry Pi, which have this command. */
function tryFlock(fd: number): boolean {
  const { status, error } = spawnSync('flock', ['-n', '3'], { stdio: [null, null, null, fd] });
  if (error) throw new Error('This system needs the flock command.', { cause: error });
  return status === 0;
}

/**
 * Takes the system's lock on a file in `dataDir`, or gives null while another holds it. It lasts
 * until every process with the handle has closed it or died, so a frozen one keeps it.
 */
export async function takeLock(
  dataDir: string,
  name: 'pocketbase' | 'restore',
): Promise<FileHandle | null> {
  const { tryLock } = await import('fs-native-extensions').catch(() => ({ tryLock: tryFlock }));
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const file = await open(join(dataDir, `${name}.lock`), 'a+', 0o600);
  let isTaken = false;
  try {
    // A command under sudo must not leave a file that the server cannot open.
    const { uid, gid } = await stat(dataDir);
    await file.chown(uid, gid).catch(() => {});
    isTaken = tryLock(file.fd);
    return isTaken ? file : null;
  } catch (error) {
    // On Windows, the library throws where it should answer false.
    if ((error as NodeJS.ErrnoException).code === 'EBUSY') return null;
    throw error;
  } finally {
    if (!isTaken) await file.close();
  }
}
