import type { CDPSession, Page } from '@playwright/test';
import { printNote, printRatio, rounded } from '../support/figures';
import type { Bench } from './bench';
import { withPhone } from './phone';
import { PLAYERS } from './playing';

/** From a start view or a result, presses twenty of `keys` and ends the game, on the page's replaced clock. */
const playOne = (keys: string): string => `(async () => {
  const { controller } = globalThis.__pwClock;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const find = (text) => all('button').find((each) => (each.ariaLabel ?? each.textContent.trim()) === text);
  const until = async (found) => {
    for (let tries = 0; !found(); tries++) {
      if (tries === 2000) throw new Error('Stuck at: ' + document.body.innerText);
      await controller.runFor(100);
    }
    return found();
  };
  const isSettled = () => all('[inert], [data-testid=early-play]').length === 0;
  const keys = () => all(${JSON.stringify(keys)});
  (await until(() => isSettled() && (find('Play again') ?? find('Play')))).click();
  await until(() => find('Skip the guide')?.click() ?? (!find('Play again') && find('Pause')));
  await controller.fastForward(3000);
  for (let press = 0; press < 20 && find('Pause'); press++) {
    keys()[(press * 7) % keys().length]?.click();
    await controller.fastForward(700);
  }
  await until(() => find('Play again') ?? (find('End game') ?? find('Pause'))?.click());
  await until(isSettled);
})()`;

/** The replaced clock outruns the database, whose waiting writes would count as a leak. */
async function untilStored(page: Page, games: number): Promise<void> {
  const count = (): Promise<number> =>
    page.evaluate(`new Promise((resolve) => {
    indexedDB.open('pocketwits').onsuccess = ({ target: { result: db } }) => {
      const counting = db.transaction(db.objectStoreNames, 'readwrite').objectStore('games').count();
      counting.onsuccess = () => resolve(counting.result);
      db.close();
    };
  })`);
  for (let tries = 0; (await count()) !== games; tries++) {
    if (tries === 100) throw new Error(`The device holds ${await count()} of ${games} games.`);
    await page.waitForTimeout(100);
  }
}

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** In MB. The browser's own objects, such as elements, lie outside the JavaScript heap. */
type Sizes = Record<'data' | 'code' | 'native', number>;

async function sizesOf(devTools: CDPSession): Promise<Sizes> {
  let json = '';
  const collect = ({ chunk }: { chunk: string }): string => (json += chunk);
  devTools.on('HeapProfiler.addHeapSnapshotChunk', collect);
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  devTools.off('HeapProfiler.addHeapSnapshotChunk', collect);
  const { snapshot, nodes } = JSON.parse(json) as Snapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const sizes = { data: 0, code: 0, native: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[0][nodes[node]];
    const kind = type === 'code' || type === 'native' ? type : 'data';
    sizes[kind] += nodes[node + fields.indexOf('self_size')] / 1e6;
  }
  return sizes;
}

/** One run a game, since a busy machine does not change a heap. */
export async function heap({ browser, sites, games }: Bench): Promise<void> {
  for (const game of games) {
    const [early, late] = await withPhone(browser, async (phone) => {
      const page = await phone.newPage();
      const devTools = await phone.newCDPSession(page);
      await page.clock.install();
      await page.goto(sites.app + PLAYERS[game].path);
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
      const sizes: Sizes[] = [];
      for (let played = 1; played <= 50; played++) {
        await page.evaluate(playOne(PLAYERS[game].keys));
        await untilStored(page, played);
        if (played === 5 || played === 50) sizes.push(await sizesOf(devTools));
      }
      return sizes;
    });
    const figure = { value: late.data, baseline: early.data, most: 1.1, unit: 'MB' };
    printRatio(`Heap without compiled code, 50 games against 5, ${game}`, figure);
    printNote(
      `Compiled code: ${rounded(late.code)} against ${rounded(early.code)} MB. The browser's own objects: ${rounded(late.native)} against ${rounded(early.native)} MB`,
    );
  }
}
