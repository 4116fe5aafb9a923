import type { Page } from '@playwright/test';
import { COUNTDOWN } from '../../src/lib/play/session/session';
import { median, printNote, printVerdict, rounded } from '../support/figures';
import type { Bench } from './bench';
import { slowPage, timeOf, withPhone } from './phone';
import { PLAYERS } from './playing';

const MOST = 300;

/** On a first visit these have no countdown, and Play leads to this. */
const UNCOUNTED: Partial<Record<string, { what: string; selector: string }>> = {
  numbernauts: { what: 'board', selector: PLAYERS.numbernauts.keys },
  smartipants: { what: 'guide', selector: 'main.fits-screen' },
};

type Times = Record<'painted' | 'tapped' | 'downloaded' | 'started' | 'shown', number>;

/** Runs in the page. */
function whenScriptsCame(): number {
  const links = [...document.querySelectorAll<HTMLLinkElement>('link[rel=modulepreload]')];
  const files = links.flatMap(({ href }) => performance.getEntriesByName(href).slice(0, 1));
  return Math.max(...files.map(({ startTime, duration }) => startTime + duration));
}

async function tapAtFirstPaint(page: Page, url: string, selector: string): Promise<Times> {
  await page.exposeFunction('tapAt', (x: number, y: number) => page.touchscreen.tap(x, y));
  await page.addInitScript(`probe.watchFor(${JSON.stringify(selector)})`);
  await page.goto(url);
  await page.waitForTimeout(COUNTDOWN + 1000);
  return {
    shown: await timeOf(page, 'shownAt'),
    painted: await timeOf(page, 'paintedAt'),
    tapped: await timeOf(page, 'tappedAt'),
    started: await timeOf(page, 'startedAt'),
    downloaded: await page.evaluate(whenScriptsCame),
  };
}

export async function firstQuestion({ browser, sites, games, runs }: Bench): Promise<void> {
  for (const game of games) {
    const uncounted = UNCOUNTED[game];
    const selector = uncounted?.selector ?? PLAYERS[game].keys;
    const visits: Times[] = [];
    for (let run = 0; run < runs; run++) {
      const times = await withPhone(browser, async (phone) =>
        tapAtFirstPaint(await slowPage(phone), `${sites.app}/${game}`, selector),
      );
      visits.push(times);
    }
    const between = (from: keyof Times, to: keyof Times): number =>
      median(visits.map((times) => times[to] - times[from]));
    const extra = uncounted ? between('started', 'shown') : between('tapped', 'shown') - COUNTDOWN;
    const line = uncounted
      ? `its ${uncounted.what}, ${game}: ${rounded(extra)} ms after the scripts have run`
      : `the first question, ${game}: the countdown and ${rounded(extra)} ms`;
    printVerdict(`From a tap at first paint to ${line} (at most ${MOST} ms)`, extra <= MOST);
    printNote(
      `After the paint: the tap at ${rounded(between('painted', 'tapped'))} ms, the scripts downloaded at ${rounded(between('painted', 'downloaded'))} ms, and run at ${rounded(between('painted', 'started'))} ms`,
    );
  }
}
