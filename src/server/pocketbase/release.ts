import { unzipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Dispatcher } from 'undici';
import type { Log } from '../log';
import type { ProxySettings } from '../settings';

export const POCKETBASE_VERSION = '0.39.11';
export const EXTENSION = process.platform === 'win32' ? '.exe' : '';

const GO_NAMES: Record<string, string> = {
  win32: 'windows',
  x64: 'amd64',
  arm: 'armv7',
  ppc64: 'ppc64le',
};
const goName = (name: string): string => GO_NAMES[name] ?? name;

export const ARCHIVE = `pocketbase_${POCKETBASE_VERSION}_${goName(process.platform)}_${goName(process.arch)}.zip`;

/** Many times the size of a release. */
const LARGEST_DOWNLOAD = 200_000_000;
const TIMEOUT = { headersTimeout: 30_000, bodyTimeout: 30_000 };

interface Connection {
  dispatcher: Dispatcher;
  signal: AbortSignal;
}

/** `fetch` says only "fetch failed", and keeps the reason at the end of a chain of causes. */
function rootCause(error: NodeJS.ErrnoException): string {
  return error.cause instanceof Error ? rootCause(error.cause) : error.message || `${error.code}`;
}

async function download(url: string, connection: Connection, log?: Log): Promise<Buffer> {
  const { fetch } = await import('undici');
  const response = await fetch(url, connection);
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
  const size = Number(response.headers.get('content-length'));
  const chunks: Uint8Array[] = [];
  let [received, shown] = [0, 0];
  for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
    chunks.push(chunk);
    received += chunk.length;
    if (received > LARGEST_DOWNLOAD) throw new Error(`${url} is too large`);
    const percent = size ? Math.floor((received / size) * 5) * 20 : 0;
    if (percent > shown) log?.info(`  ${percent}%`);
    shown = percent;
  }
  return Buffer.concat(chunks);
}

/** Puts the official binary in `folder`, checked against its published checksum. */
export async function downloadRelease(
  releasesUrl: string,
  proxy: ProxySettings | undefined,
  folder: string,
  log: Log,
  signal: AbortSignal,
): Promise<string> {
  signal.throwIfAborted();
  log.info(`Downloading PocketBase ${POCKETBASE_VERSION}.`);
  const release = `${releasesUrl}/v${POCKETBASE_VERSION}`;
  // Node's own `fetch` ignores proxies. The import waits until here, since few starts need it.
  const { Agent, EnvHttpProxyAgent } = await import('undici');
  const dispatcher = proxy ? new EnvHttpProxyAgent({ ...proxy, ...TIMEOUT }) : new Agent(TIMEOUT);
  let checksums: string;
  let archive: Buffer;
  try {
    checksums = String(await download(`${release}/checksums.txt`, { dispatcher, signal }));
    archive = await download(`${release}/${ARCHIVE}`, { dispatcher, signal }, log);
  } catch (error) {
    throw new Error(rootCause(error as Error), { cause: error });
  } finally {
    await dispatcher.destroy();
  }

  const published = checksums.split('\n').find((line) => line.trim().endsWith(ARCHIVE));
  if (!published?.startsWith(createHash('sha256').update(archive).digest('hex'))) {
    throw new Error('it does not match its published checksum');
  }
  const name = `pocketbase${EXTENSION}`;
  const binary = join(folder, name);
  await writeFile(binary, unzipSync(archive)[name], { mode: 0o755 });
  return binary;
}
