import Fastify from 'fastify';
import { strToU8, zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  expect,
  onTestFinished,
  test,
  vi,
} from 'vitest';
import { health } from '../../lib/protocol/server-info';
import { startTestServer } from '../../testing/server';
import { tempFolder, testEnv } from '../../testing/server-env';
import { readSettings } from '../settings';
import { obtainPocketBase } from './binary';
import { ARCHIVE, EXTENSION } from './release';

const archive = Buffer.from(zipSync({ [`pocketbase${EXTENSION}`]: strToU8('released') }));
const releases = Fastify();
const quiet = { info() {}, warn() {} };
let checksum: string;
let folder: string;
let env: Record<string, string>;

beforeAll(async () => {
  releases.get('/v0.39.11/checksums.txt', async () => `0  other.zip\n${checksum}  ${ARCHIVE}\n`);
  releases.get(`/v0.39.11/${ARCHIVE}`, async () => archive);
  await releases.listen({ port: 0, host: '127.0.0.1' });
});
afterAll(() => releases.close());

beforeEach(() => {
  checksum = createHash('sha256').update(archive).digest('hex');
  folder = tempFolder();
  env = { CACHE_DIR: join(folder, 'cache'), POCKETBASE_RELEASES: releases.listeningOrigin };
  // No real Go is found there.
  vi.stubEnv('PATH', folder);
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

const obtain = async () => readFileSync(await obtainPocketBase(readSettings(env), quiet), 'utf8');

function installGo(version: string, install: string) {
  const script = `#!/bin/sh\nif [ "$1" = env ]; then echo ${version}; else ${install}; fi`;
  writeFileSync(join(folder, 'go'), script, { mode: 0o755 });
}

test('several processes may download at once, and later ones use the cache', async () => {
  expect(await Promise.all([obtain(), obtain()])).toEqual(['released', 'released']);
  expect(readdirSync(env.CACHE_DIR)).toHaveLength(1);
  checksum = 'no longer served';
  expect(await obtain()).toBe('released');
});

test('a download that does not match its checksum is not kept', async () => {
  checksum = '0'.repeat(64);
  await expect(obtain()).rejects.toThrow('does not match its published checksum');
  expect(readdirSync(env.CACHE_DIR)).toEqual([]);
});

test('the release is tried before Go, which takes minutes', async () => {
  installGo('go1.26.1', 'printf built > "$GOBIN/base"');
  expect(await obtain()).toBe('released');
});

test('without the release, a recent Go builds it', async () => {
  env.POCKETBASE_RELEASES += '/missing';
  installGo('go1.19', 'printf built > "$GOBIN/base"');
  await expect(obtain()).rejects.toThrow(/answered 404.*Go 1.25 or later is not installed/s);
  installGo('go1.26.1', 'echo "module lookup disabled" >&2; exit 1');
  await expect(obtain()).rejects.toThrow('The build with Go failed: module lookup disabled');
  installGo('go1.26.1', 'printf built > "$GOBIN/base"');
  expect(await obtain()).toBe('built');
});

/** Leads every tunnel to the releases, for the right password. Nothing reaches them without it. */
async function startProxy() {
  const proxy = createServer().on('connect', ({ headers }, socket) => {
    if (headers['proxy-authorization'] !== `Basic ${btoa('school:sesame')}`) {
      return void socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    }
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const onward = connect(releases.addresses()[0].port, '127.0.0.1');
    socket
      .on('error', () => onward.destroy())
      .pipe(onward)
      .pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  env.POCKETBASE_RELEASES = 'http://127.0.0.1:0';
  return `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
}

test('behind a proxy, the release comes through it', async () => {
  env.http_proxy = `school:sesame@${await startProxy()}`;
  expect(await obtain()).toBe('released');
});

test('a failure names each cause and the settings that help, and no password', async () => {
  env.HTTP_PROXY = `http://school:hunter2@${await startProxy()}`;
  const message = await obtain().catch((error) => error.message);
  expect(message).toMatch(/through the proxy failed: .*407/);
  expect(message).toMatch(/direct download failed: connect E[A-Z]+ 127.0.0.1/);
  expect(message).toMatch(/HTTPS_PROXY.*NODE_EXTRA_CA_CERTS.*POCKETBASE_RELEASES.*POCKETBASE_BIN/s);
  expect(message).not.toContain('hunter2');
});

test('a proxy that fails does not keep a mirror on the same network from working', async () => {
  const mirror = env.POCKETBASE_RELEASES;
  env.HTTP_PROXY = `http://${await startProxy()}`;
  env.POCKETBASE_RELEASES = mirror;
  expect(await obtain()).toBe('released');
});

test('with no binary at all, the server starts, says why sync is off, and keeps trying', async () => {
  const cachedName = basename(await obtainPocketBase(readSettings(env), quiet));
  env.CACHE_DIR = join(folder, 'empty');
  checksum = 'wrong';
  const server = await startTestServer({ env: { ...env, POCKETBASE_BIN: '' } });
  onTestFinished(server.stop);
  expect(await server.call(health, {})).toEqual({ sync: false, reason: 'no-binary' });
  await expect(server.signUp('Ada')).rejects.toMatchObject({ status: 503, code: 'unavailable' });
  expect(server.logged.at(-1)).toContain('POCKETBASE_BIN');

  const real = await obtainPocketBase(readSettings(testEnv(folder)), quiet);
  symlinkSync(real, join(env.CACHE_DIR, cachedName));
  await expect.poll(() => server.call(health, {}), { timeout: 30_000 }).toEqual({ sync: true });
});
