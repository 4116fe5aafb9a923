import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { messageOf, type Log } from '../log';
import type { ServerSettings } from '../settings';
import { Outage } from './outage';
import { downloadRelease, EXTENSION, POCKETBASE_VERSION } from './release';

const GO_PACKAGE = `github.com/pocketbase/pocketbase/examples/base@v${POCKETBASE_VERSION}`;
const OLDEST_GO_MINOR = 25;
const PROGRESS_EVERY = 15_000;

const ADVICE = `These settings may help:
  HTTPS_PROXY          the proxy of your network, such as http://proxy.example.org:3128
  NODE_EXTRA_CA_CERTS  a file with the certificate of a proxy that inspects traffic
  POCKETBASE_RELEASES  a mirror of PocketBase's releases
  POCKETBASE_BIN       a PocketBase ${POCKETBASE_VERSION} that you fetched yourself
Solo play and rooms work without it, and a running server keeps trying.`;

const run = promisify(execFile);

async function buildWithGo(folder: string, log: Log, signal: AbortSignal): Promise<string> {
  const { stdout } = await run('go', ['env', 'GOVERSION']).catch(() => ({ stdout: '' }));
  if (Number(/go1\.(\d+)/.exec(stdout)?.[1] ?? 0) < OLDEST_GO_MINOR) {
    throw new Error(`Go 1.${OLDEST_GO_MINOR} or later is not installed`);
  }
  log.info(`Building PocketBase ${POCKETBASE_VERSION} with Go. This takes a few minutes, once.`);
  let waited = 0;
  const progress = setInterval(() => {
    waited += PROGRESS_EVERY;
    log.info(`  still building (${waited / 1000} s)`);
  }, PROGRESS_EVERY);
  const env = { ...process.env, CGO_ENABLED: '0', GOBIN: folder };
  try {
    await run('go', ['install', GO_PACKAGE], { env, cwd: folder, signal });
  } finally {
    clearInterval(progress);
  }
  return join(folder, `base${EXTENSION}`);
}

/** The path of the binary: the operator's own, the cached one, the release, or a Go build. */
export async function obtainPocketBase(
  settings: ServerSettings,
  log: Log,
  signal = new AbortController().signal,
): Promise<string> {
  const { pocketbaseBin, cacheDir, releasesUrl, proxy } = settings;
  if (pocketbaseBin) {
    if (existsSync(pocketbaseBin)) return resolve(pocketbaseBin);
    throw new Outage('no-binary', `POCKETBASE_BIN names ${pocketbaseBin}, which does not exist.`);
  }
  const name = `pocketbase-${POCKETBASE_VERSION}-${process.platform}-${process.arch}${EXTENSION}`;
  const cached = join(cacheDir, name);
  if (existsSync(cached)) return cached;

  await mkdir(cacheDir, { recursive: true });
  // Each process works in its own folder and renames at the end, so none sees half a binary.
  const folder = await mkdtemp(join(cacheDir, 'obtaining-'));
  const sources = {
    ...(proxy && {
      'The download through the proxy': () =>
        downloadRelease(releasesUrl, proxy, folder, log, signal),
    }),
    'The direct download': () => downloadRelease(releasesUrl, undefined, folder, log, signal),
    'The build with Go': () => buildWithGo(folder, log, signal),
  };
  const failures: string[] = [];
  try {
    for (const [way, source] of Object.entries(sources)) {
      await source()
        .then((binary) => rename(binary, cached))
        .catch((error: unknown) => {
          failures.push(`  ${way} failed: ${messageOf(error).trim().split('\n').at(-1)}`);
        });
      if (existsSync(cached)) return cached;
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  throw new Outage('no-binary', ['PocketBase is missing.', ...failures, ADVICE].join('\n'));
}
