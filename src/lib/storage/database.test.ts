// The fixtures are what each version of the database stored. They never change.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Device } from '../../testing/device';
import { restoreDatabase, type DatabaseDump } from '../../testing/indexed-db';
import { gameIds } from './profiles/links';
import { listProfiles } from './profiles/profiles';
import { deviceBoard, firstTry } from './rankings';

async function open(fixture: string) {
  const text = readFileSync(new URL(`fixtures/${fixture}`, import.meta.url), 'utf8');
  const dump: DatabaseDump = JSON.parse(text);
  const device = new Device('');
  await restoreDatabase(device.name, dump);
  return { device, dump };
}

test.each(['device-1.json', 'device-2.json'])('every row of %s is kept', async (fixture) => {
  const { device, dump } = await open(fixture);
  for (const { name, rows } of dump.stores) {
    expect(await device.db.table(name).toArray(), name).toEqual(rows);
  }
});

test('a database of version 2 opens with its deleted and its moved game', async () => {
  const { device } = await open('device-2.json');
  const { db, profileId } = device;
  const [, mia] = await listProfiles(db);
  expect(await device.ids()).toEqual(['cognizance-1', 'numbernauts-1', 'smartipants-1']);
  expect(await gameIds(db, mia.id)).toContain('math-race-1');
  expect(await deviceBoard(db, 'calculete/classic-easy')).toEqual([]);
  expect(await firstTry(db, profileId, 'calculete/classic-easy@1:calculete')).toBe('removed');
  expect(await device.status()).toBe('3 games waiting');
});
