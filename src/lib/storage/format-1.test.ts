// The fixtures are what the first release stored. They never change, and every release opens them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Device } from '../../testing/device';
import { restoreDatabase } from '../../testing/indexed-db';
import { verify } from '../engine/verify';
import { ALL_RULES } from '../games/rules';
import { loadRecord } from './games';
import { listProfiles } from './profiles/profiles';
import { deviceBoard, topFive } from './rankings';
import { importExport } from './transfer/import';
import { inspectExport } from './transfer/inspect';
import { unfinishedGames } from './unfinished';

const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

async function expectEmile(device: Device) {
  const { db, profileId } = device;
  const games = await Promise.all((await device.ids()).map((id) => loadRecord(db, profileId, id)));
  expect(games.map((game) => [game?.id, game?.result.score, verify(game, ALL_RULES).ok])).toEqual([
    ['calculete-1', 29, true],
    ['cognizance-1', 4, true],
    ['math-race-1', 180, true],
    ['numbernauts-1', 50, true],
    ['smartipants-1', 35, true],
  ]);
  expect(await db.profiles.get(profileId)).toMatchObject({
    name: 'Émile',
    avatar: 'panda',
    preferences: { sound: false, 'calculete.settings': { level: 'hard' } },
  });
  expect(await topFive(db, profileId, 'calculete/classic-easy')).toMatchObject([{ score: 29 }]);
  expect(await unfinishedGames(db, profileId)).toMatchObject([{ id: 'open-1', duration: 9000 }]);
}

test('a device database of format 1 opens with its players, games, login and outbox', async () => {
  await restoreDatabase('format-1', JSON.parse(fixture('device-1.json')));
  const device = new Device('', 'format-1');
  await expectEmile(device);
  expect((await listProfiles(device.db)).map(({ name }) => name)).toEqual(['Émile', 'Mia']);
  expect(await deviceBoard(device.db, 'cognizance/basic')).toHaveLength(2);
  expect(await device.status()).toBe('1 game waiting');
});

test('an export of format 1 imports whole', async () => {
  const device = new Device('');
  await device.play();
  const [guest] = await listProfiles(device.db);
  const file = new Blob([fixture('export-1.json')]);
  expect((await inspectExport(device.db, guest, file)).newGames).toBe(5);
  await importExport(device.db, guest, file, { isOwn: true });
  await expectEmile(device);
});
