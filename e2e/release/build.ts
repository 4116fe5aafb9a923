import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '../../src/server/settings';

const COMMIT = '77c95d5';

/** A file that only the release precaches, which tells a test whose service worker is in charge. */
export const RELEASE_MARK = 'release.txt';

/** The released commit, installed and built by its own scripts. It is kept for the next run. */
export const RELEASE_ROOT = join(readSettings(process.env).cacheDir, `release-${COMMIT}`);
export const RELEASE_SITE = join(RELEASE_ROOT, 'build');

export default function buildRelease() {
  if (existsSync(RELEASE_ROOT)) return;
  mkdirSync(join(RELEASE_ROOT, '..'), { recursive: true });
  const draft = mkdtempSync(`${RELEASE_ROOT}-`);
  try {
    execFileSync('git', ['archive', '--output', join(draft, 'source.tar'), COMMIT]);
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: draft });
    writeFileSync(join(draft, 'static', RELEASE_MARK), COMMIT);
    const { BASE_PATH: _base, BUILD_DIR: _folder, SERVER_URL: _server, ...env } = process.env;
    execSync('npm run build', { cwd: draft, env, stdio: 'inherit' });
    renameSync(draft, RELEASE_ROOT);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
