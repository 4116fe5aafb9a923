// The release's own sync code, which knows no marks, beside today's on an account that has some.
import { expect, test } from '@playwright/test';
import { join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import { listIds, pull } from '../../src/lib/protocol/sync';
import type * as Removal from '../../src/lib/storage/removal';
import { PACKAGE_ROOT } from '../../src/server/package';
import type { Device } from '../../src/testing/device';
import { calculeteRecord } from '../../src/testing/records';
import { startServerProcess } from '../../src/testing/server-process';
import { RELEASE_ROOT } from './build';

/** Profiles import their avatars, which only a build can draw. */
const blankPictures: Plugin = {
  name: 'blank-pictures',
  resolveId: (id) => (id.startsWith('virtual:picture/') ? `\0${id}` : null),
  load: (id) => (id.startsWith('\0virtual:picture/') ? "export default ''" : null),
};

async function load<Module>(root: string, file: string): Promise<Module> {
  return (await runnerImport<Module>(join(root, file), { root, plugins: [blankPictures] })).module;
}

const deviceOf = async (root: string) =>
  (await load<{ Device: typeof Device }>(root, 'src/testing/device.ts')).Device;

/** Syncs, and gives the device's games and the requests that a sync after that one takes. */
async function settle(device: Device) {
  expect(await device.syncer.sync()).toEqual([]);
  device.requests.length = 0;
  expect(await device.syncer.sync()).toEqual([]);
  return { ids: await device.ids(), requests: [...device.requests] };
}

test('the released app neither loops on a removed game nor brings it back', async () => {
  const [OldDevice, NewDevice] = [await deviceOf(RELEASE_ROOT), await deviceOf(PACKAGE_ROOT)];
  const { deleteGame } = await load<typeof Removal>(PACKAGE_ROOT, 'src/lib/storage/removal.ts');
  const server = await startServerProcess();
  try {
    await server.whenUp();
    const session = await server.signUp('Mia');
    const [had, neverHad] = [new OldDevice(server.url), new OldDevice(server.url)];
    const updated = new NewDevice(server.url);
    for (const device of [had, neverHad, updated]) await device.logIn(session);
    const game = (id: string) => calculeteRecord(id, 2000, { id });
    const atRest = (...ids: string[]) => ({ ids, requests: [pull.path] });

    await had.play(game('kept'), game('removed'));
    await settle(had);
    await settle(updated);
    const undo = (await deleteGame(updated.db, updated.profileId, 'removed')) as Removal.Undo;
    expect(await settle(updated)).toEqual(atRest('kept'));
    expect(await settle(had)).toEqual(atRest('kept', 'removed'));
    expect(await settle(neverHad)).toEqual(atRest('kept'));

    await had.db.outbox.put({ profileId: had.profileId, id: 'removed' });
    await neverHad.play(game('later'));
    expect(await settle(neverHad)).toEqual(atRest('kept', 'later'));
    expect(await settle(had)).toEqual(atRest('kept', 'later', 'removed'));
    expect(await had.db.outbox.count()).toBe(0);
    expect(await settle(updated)).toEqual(atRest('kept', 'later'));
    expect((await server.call(listIds, {}, session.token)).ids).toContain('removed');

    await undo();
    for (const device of [updated, had, neverHad]) {
      expect(await settle(device)).toEqual(atRest('kept', 'later', 'removed'));
    }
  } finally {
    await server.stop();
  }
});
