import { createWriteStream } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { openPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { freeBytes } from '../pocketbase/disk';

/** A backup has about five. */
const MOST_ENTRIES = 10_000;
const PRIVATE_AND_FLUSHED = { mode: 0o600, flush: true };

/** The library refuses a name that leaves the folder, and a size that is not the stated one. */
export async function unzip(file: string, folder: string): Promise<void> {
  const zip = await openPromise(file);
  if (zip.entryCount > MOST_ENTRIES) {
    zip.close();
    throw new Error(`it holds more than ${MOST_ENTRIES} files`);
  }
  for await (const entry of zip.eachEntry()) {
    // The daily backups that are here now stay.
    if (entry.fileName.endsWith('/') || entry.fileName.startsWith('backups/')) continue;
    const path = join(folder, entry.fileName);
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    // Filling the disk would stop a running server.
    if (entry.uncompressedSize > ((await freeBytes(folder)) ?? Infinity)) {
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    }
    let checksum = 0;
    const content = await zip.openReadStreamPromise(entry);
    await pipeline(
      content,
      async function* (chunks: AsyncIterable<Buffer>) {
        for await (const chunk of chunks) {
          checksum = crc32(chunk, checksum);
          yield chunk;
        }
      },
      createWriteStream(path, PRIVATE_AND_FLUSHED),
    );
    if (checksum !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
  }
}

export async function zip(folder: string, file: string): Promise<void> {
  const archive = new ZipFile();
  const failed = new AbortController();
  archive.on('error', (error) => failed.abort(error));
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) archive.addFile(path, relative(folder, path), { compressionLevel: 1 });
  }
  archive.end();
  await pipeline(archive.outputStream, createWriteStream(file, PRIVATE_AND_FLUSHED), {
    signal: failed.signal,
  });
}
