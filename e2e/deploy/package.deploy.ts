import { expect, test } from '@playwright/test';
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { readAccount } from '../../src/lib/protocol/account';
import { createRoom } from '../../src/lib/protocol/rooms';
import { health } from '../../src/lib/protocol/server-info';
import { listIds, push } from '../../src/lib/protocol/sync';
import { answers } from '../../src/server/pocketbase/child';
import { calculeteRecord } from '../../src/testing/records';
import { clientOf } from '../../src/testing/server-client';
import { tempFolder, testEnv } from '../../src/testing/server-env';
import { installApp, openGame } from '../support/play';
import { closeSockets, connect } from './servers';
import { launch, startValkey } from './programs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Without what `npm run` passes down, which would tie a nested npm to this checkout. */
const SHELL = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package_|lifecycle_|config_(local_|global_)?prefix)/.test(name),
  ),
);

async function run(cwd: string, command: string, args: string[], env = SHELL) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();
}

/** Each gives the arguments that make `npm install --global` take this checkout. */
const SOURCES = {
  async 'npm pack'(folder: string) {
    await run('.', 'npm', ['pack', '--pack-destination', folder]);
    return [join(folder, `pocketwits-${version}.tgz`)];
  },
  /** A repository of the files as they are now, committed or not. */
  async 'a git URL'(folder: string) {
    const repository = join(folder, 'repository');
    const files = await run('.', 'git', ['ls-files', '-z', '-co', '--exclude-standard']);
    for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
    await run(repository, 'git', ['init']);
    await run(repository, 'git', ['add', '.']);
    await run(repository, 'git', [...author, '-c', 'commit.gpgsign=false', 'commit', '-qm', 'All']);
    return ['--install-links', `git+${pathToFileURL(repository)}`];
  },
};

let folder: string;
test.beforeEach(() => void (folder = tempFolder()));
test.afterEach(() => {
  closeSockets();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

for (const [source, prepare] of Object.entries(SOURCES)) {
  test(`the command from ${source} serves the whole product from any folder`, async ({
    browser,
  }) => {
    test.setTimeout(900_000);
    const [prefix, elsewhere] = [join(folder, 'prefix'), join(folder, 'some where')];
    const install = ['install', '--global', '--prefix', prefix, '--no-audit', '--no-fund'];
    await run(folder, 'npm', [...install, ...(await prepare(folder))]);
    rmSync(join(folder, 'repository'), { recursive: true, force: true });
    mkdirSync(elsewhere);

    const command = join(prefix, 'bin/pocketwits');
    const env = { PATH: process.env.PATH, HOME: process.env.HOME, ...testEnv('') };
    const pocketwits = (...args: string[]) => run(elsewhere, command, args, env);
    expect(await pocketwits('--version')).toBe(version);
    const manual = /^(.*self-hosting\.md) has the rest/m.exec(await pocketwits('--help'))?.[1];
    expect(readFileSync(manual, 'utf8')).toContain('# Self-hosting');
    await expect(pocketwits('dance')).rejects.toMatchObject({ code: 1 });

    // With REDIS_URL, so that the packages that only it loads are tried too.
    const valkey = await startValkey();
    const how = { cwd: elsewhere, env: { ...env, REDIS_URL: valkey.url } };
    let server;
    try {
      server = await launch(command, [], /On this computer: +\S+\n/, how);
      const url = /On this computer: +(\S+)/.exec(server.output())?.[1] ?? '';
      const { call, signUp } = clientOf(url);
      const { token } = await signUp('Ada');
      const upload = (id: string) =>
        call(push, { games: [calculeteRecord(id, 2000, { id })] }, token);
      await upload('first');

      const page = await browser.newPage({ baseURL: url });
      await installApp(page);
      await openGame(page, '/calculete');
      await page.close();
      const { roomId } = await call(createRoom, { username: 'Ben' });
      expect(await connect(url, roomId, 'Ben').join()).toBeUndefined();

      await pocketwits('admin', 'Ada');
      expect((await call(readAccount, {}, token)).admin).toBe(true);
      await pocketwits('backup', 'monday.zip');
      await upload('second');
      await pocketwits('restore', 'monday.zip');
      await expect.poll(() => call(health, {})).toEqual({ sync: true });
      expect((await call(listIds, {}, token)).ids).toEqual(['first']);
      expect(readdirSync(elsewhere).sort()).toEqual(['data', 'monday.zip']);
      expect(await server.stop('SIGTERM')).toBe(0);
    } finally {
      await server?.stop();
      await valkey.stop();
    }
  });
}

test('SIGTERM to `npm start` stops the server', async () => {
  const env = { ...SHELL, REDIS_URL: '', POCKETBASE_URL: '', ...testEnv(folder) };
  const npm = await launch('npm', ['start'], /On this computer: +\S+\n/, { env });
  const url = /On this computer: +(\S+)/.exec(npm.output())?.[1] ?? '';
  const didAnswer = await answers(url);
  await npm.stop('SIGTERM');
  expect(didAnswer).toBe(true);
  await expect.poll(() => answers(url)).toBe(false);
});
