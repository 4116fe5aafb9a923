import { test as base, expect } from '@playwright/test';
import { rm } from 'node:fs/promises';
import { logIn } from '../../src/lib/protocol/account';
import { listIds } from '../../src/lib/protocol/sync';
import { Racer } from '../../src/testing/rooms-client';
import { PASSWORD } from '../../src/testing/server-client';
import { tempFolder } from '../../src/testing/server-env';
import type { ServerProcess } from '../../src/testing/server-process';
import { startNetwork } from '../support/rooms-network';
import { startServer } from '../support/server';
import { PHONE, type Driver } from './driver';
import { startFirefox } from './firefox';
import * as games from './games';
import { Home } from './home';
import { byId, soon, Tab } from './tab';
import { copyWatchedSite, plantErrors, uncaughtErrors } from './watched-site';
import { startWebKit } from './webkit';

interface Fixtures {
  server: ServerProcess;
  network: Awaited<ReturnType<typeof startNetwork>>;
  driver: Driver;
  tab: Tab;
}

const test = base.extend<Fixtures>({
  server: async ({ browserName: _ }, use) => {
    const site = tempFolder();
    copyWatchedSite(site);
    const server = await startServer({ BUILD_DIR: site });
    await server.whenUp();
    await use(server);
    await server.stop();
    await rm(site, { recursive: true });
  },
  network: async ({ server }, use) => {
    const network = await startNetwork(Number(new URL(server.url).port));
    await use(network);
    network.stop();
  },
  driver: async ({ browserName: _ }, use, { project }) => {
    const home = new Home();
    try {
      const driver = await (project.name === 'firefox' ? startFirefox : startWebKit)(home);
      console.log(driver.version);
      await use(driver);
    } finally {
      await home.remove();
    }
  },
  tab: async ({ driver, network }, use, info) => {
    const tab = new Tab(driver, `http://127.0.0.1:${network.port}`);
    await use(tab);
    if (info.status === 'failed') await tab.photograph('failure');
  },
});

const ROWS = `${byId('leaderboard')} li`;

async function expectResult(tab: Tab, name: string, score: string) {
  await tab.see('.result:not([inert]) h2 strong', score);
  await tab.photograph(`${name}-result`);
}

/** The letters must decode. A machine with no sound device cannot play them, and the game says so. */
async function checkSound(tab: Tab) {
  await tab.run(() => {
    const decode = AudioContext.prototype.decodeAudioData;
    let decoded = 0;
    AudioContext.prototype.decodeAudioData = async function (bytes) {
      const sound = await decode.call(this, bytes);
      const isAudible = sound.getChannelData(0).some((sample) => sample > 0.05);
      if (isAudible) document.title = `${++decoded} letters`;
      return sound;
    };
  });
  await games.pressPlayUnderCues(tab);
  await tab.see('h1', /^Sound (check|cannot play)$/);
  await soon(() => tab.run(() => document.title)).toBe('8 letters');
  console.log(`Smartipants says: ${await tab.read('h1')}`);
}

/** Starts a sync, and keeps its first write from ever ending. */
function stallSync() {
  const { put } = IDBObjectStore.prototype;
  return new Promise<void>((stalled) => {
    IDBObjectStore.prototype.put = function (...args) {
      IDBObjectStore.prototype.put = put;
      const keepBusy = (): void => void (this.count().onsuccess = keepBusy);
      keepBusy();
      stalled();
      return put.apply(this, args);
    };
    dispatchEvent(new Event('online'));
  });
}

async function raceLive(tab: Tab, server: ServerProcess) {
  await tab.open('/lobby?game=math-race');
  await tab.click('button', 'Create room');
  await tab.see(byId('room-code'), /\w/);
  const [code] = await tab.read(byId('room-code'));
  const rival = new Racer(server.url, code.replaceAll(' ', ''), 'Rival');
  try {
    await rival.join();
    await tab.see('[aria-label=Players] li', /Rival/);
    await tab.photograph('room');
    await tab.click('button', 'Start');
    for (const score of ['10', '20']) {
      await tab.type(await games.rightAnswer(tab));
      await tab.see(byId('score'), score);
    }
    await rival.solve();
    await tab.see(`${byId('track')} li`, /Rival.*10/);
    await tab.click('button', 'Room menu');
    await tab.click('button', 'End game');
    await tab.see(byId('verdict'), /You win!/);
    await tab.photograph('room-result');
  } finally {
    rival.socket.close();
  }
}

test('five games and a lesson are played offline and then sync, and a live race runs', async ({
  tab,
  network,
  server,
}) => {
  await test.step('visit once, and lose the server', async () => {
    await tab.open('/');
    const worker = () => tab.run(() => navigator.serviceWorker.controller?.state);
    await expect.poll(worker, { timeout: 90_000 }).toBe('activated');
    expect(await tab.run(() => innerWidth)).toBe(PHONE.width);
    await tab.photograph('home');
    network.cut();
    await expect(tab.run(() => fetch('/api/health'))).rejects.toThrow();
  });

  for (const [game, query, play, score] of [
    ['calculete', 'mode=custom&timed=false&questions=5', games.playCalculete, '5'],
    ['numbernauts', 'mode=classic', games.playNumbernauts, '30'],
    ['smartipants', 'cues=position,image&n=1', games.playSmartipants, 'n 1'],
    ['math-race', 'level=medium', games.playMathRace, '40'],
  ] as const) {
    await test.step(`play ${game}, and find its score after a reload`, async () => {
      await tab.open(`/${game}?${query}`);
      await play(tab);
      await expectResult(tab, game, game === 'smartipants' ? '100%' : score);
      await tab.open(`/${game}?${query}`);
      await tab.see(`${byId('top-five')} strong`, score);
      await tab.photograph(`${game}-start`);
    });
  }

  const tries = await test.step('play cognizance, and find its score after a reload', async () => {
    await tab.open('/cognizance?size=basic');
    const tries = String(await games.playCognizance(tab));
    await expectResult(tab, 'cognizance', tries);
    await tab.open('/cognizance?size=basic');
    await tab.see(`${byId('top-five')} strong`, tries);
    return tries;
  });

  await test.step('take a lesson, and find it done after a reload', async () => {
    await tab.open('/lesson?stage=times-7');
    await games.playLesson(tab);
    await tab.see(byId('lesson-end'), /Today is done!/);
    await tab.photograph('lesson-end');
    await tab.open('/');
    await tab.see('main', /Done for today!/);
  });

  await test.step('decode the spoken letters', async () => {
    await tab.open('/smartipants?cues=audio');
    await checkSound(tab);
  });

  await test.step('find the server again, make an account and sync', async () => {
    network.reconnect();
    await tab.open('/account');
    await tab.fill('Username', 'ada');
    await tab.fill('Password', PASSWORD);
    await tab.click('button', 'Create account');
    await tab.click('button', 'Yes, add them');
    await tab.see(byId('sync-status'), 'Synced');
    await tab.photograph('account');
    const { token } = await server.call(logIn, { name: 'ada', password: PASSWORD });
    expect((await server.call(listIds, {}, token)).ids).toHaveLength(6);
  });

  await test.step('stand on the boards', async () => {
    for (const [board, shows] of [
      ['numbernauts/classic', '30 points'],
      ['smartipants/position-image-fixed', 'n 1 at 100%'],
      ['math-race/medium', '40 points'],
      ['cognizance/basic', `${tries} tries`],
    ]) {
      await tab.open(`/leaderboards?board=${board}`);
      // Only the server's board counts its players.
      await tab.see(`${byId('leaderboard')} footer`, '1 player');
      await tab.see(ROWS, new RegExp(`ada.*${shows}`));
    }
    await tab.photograph('leaderboard');
  });

  await test.step('leave a page in the middle of a write', async () => {
    await tab.open('/account');
    await tab.see(byId('sync-status'), 'Synced');
    await tab.run(stallSync);
    await tab.open('/numbernauts?mode=classic');
    await tab.see(`${byId('top-five')} strong`, '30');
  });

  await test.step('race in a live room', () => raceLive(tab, server));

  await test.step('no error went uncaught but the two that prove it would be seen', async () => {
    await plantErrors(tab);
    const planted = expect.stringContaining('planted');
    await soon(() => uncaughtErrors(tab)).toEqual([planted, planted]);
  });
});
