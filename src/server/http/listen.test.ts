import Fastify from 'fastify';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { tempFolder, testEnv } from '../../testing/server-env';
import { readSettings, type ServerSettings } from '../settings';
import { listen, postponePortChoice } from './listen';

let airPlay: ReturnType<typeof Fastify>;
let settings: ServerSettings;
let logged: string[];

beforeEach(async () => {
  airPlay = Fastify();
  await airPlay.listen({ port: 0, host: '127.0.0.1' });
  settings = {
    ...readSettings(testEnv(tempFolder(), { PORT: '' })),
    port: airPlay.addresses()[0].port,
  };
  logged = [];
});
afterEach(() => airPlay.close().then(() => rmSync(settings.dataDir, { recursive: true })));

async function start(changes: Partial<ServerSettings> = {}) {
  const app = Fastify();
  onTestFinished(() => app.close());
  const keep = (line: string) => void logged.push(line);
  const port = await listen(app, { ...settings, ...changes }, { info: keep, warn: keep });
  return { port, stop: () => app.close() };
}

test('the very first start takes the next free port, says so, and keeps to it', async () => {
  const first = await start();
  expect(first.port).toBeGreaterThan(settings.port);
  await expect(start()).rejects.toThrow(`Port ${first.port} is taken`);
  await Promise.all([first.stop(), airPlay.close()]);
  expect((await start()).port).toBe(first.port);
  expect(logged).toEqual([expect.stringContaining(`uses port ${first.port}`)]);
});

test('PORT is never moved, and overrules the kept port', async () => {
  await expect(start({ isPortSet: true })).rejects.toThrow('is taken');
  await start();
  await airPlay.close();
  expect((await start({ isPortSet: true })).port).toBe(settings.port);
});

test('data of the first release is not a first start, with or without a restore', async () => {
  mkdirSync(join(settings.dataDir, 'pb_data'));
  await postponePortChoice(settings);
  await expect(start()).rejects.toThrow('Browsers keep their games for each port');
});

test('a restore on a new machine leaves the choice to the first start', async () => {
  await postponePortChoice(settings);
  mkdirSync(join(settings.dataDir, 'pb_data'));
  const { port } = await start();
  await expect(start()).rejects.toThrow(`Port ${port} is taken`);
});
