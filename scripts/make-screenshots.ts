// Takes the pictures of the README and the web manifest from the built app, by playing it.
import { chromium, type Page } from '@playwright/test';
import { mkdirSync } from 'node:fs';
import { answerRightly, choose } from '../e2e/support/calculete';
import { turn } from '../e2e/support/cognizance';
import { plantGames } from '../e2e/support/history';
import { teaching } from '../e2e/support/lesson';
import { lessonHistory } from '../e2e/support/lesson-history';
import { solveProblems } from '../e2e/support/math-race';
import { collect } from '../e2e/support/numbernauts';
import { awaitResult, openGame, startGame } from '../e2e/support/play';
import { startSmartipants } from '../e2e/support/smartipants';
import { startStaticHost } from '../e2e/support/static-host';
import { findChromium } from './browser.js';

const FOLDER = 'static/screenshots';

/** Gives the player the lessons of the last few days. */
async function openAfterLessons(page: Page, url: string): Promise<void> {
  await page.goto('/learn');
  await page.getByTestId('known').waitFor({ state: 'attached' });
  await plantGames(page, lessonHistory(Date.now(), [3, 2, 1], { accuracy: 85 }));
  await page.goto(url, { waitUntil: 'networkidle' });
}

const SCENES: Record<string, (page: Page) => Promise<unknown>> = {
  learn: (page) => openAfterLessons(page, '/learn'),
  async lesson(page) {
    await page.goto(`/lesson?fix=${encodeURIComponent('7×8')}`);
    await teaching(page).waitFor();
  },
  async calculete(page) {
    await openGame(page, '/calculete');
    await startGame(page);
    await answerRightly(page, 13);
    await page.clock.fastForward(30_000);
    await choose(page);
  },
  async numbernauts(page) {
    await openGame(page, '/numbernauts');
    await startGame(page, { countdown: false });
    for (let collected = 0; collected < 4; collected++) await collect(page);
  },
  async smartipants(page) {
    await openGame(page, '/smartipants?cues=position,colour,image');
    await startSmartipants(page);
    await page.clock.fastForward(24_100);
  },
  async 'math-race'(page) {
    await openGame(page, '/math-race');
    await startGame(page);
    await solveProblems(page, 8);
    await page.clock.fastForward(18_000);
  },
  async cognizance(page) {
    await openGame(page, '/cognizance?size=hard');
    await startGame(page);
    await page.clock.fastForward(4000);
    for (const card of [8, 15]) await turn(page, card);
  },
};

mkdirSync(FOLDER, { recursive: true });
const host = await startStaticHost();
const browser = await chromium.launch({ executablePath: findChromium() });
const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

async function photograph(
  name: string,
  options: object,
  scene: (page: Page) => Promise<unknown>,
): Promise<void> {
  const page = await browser.newPage({ ...options, baseURL: host.url });
  await scene(page);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, animations: 'disabled' });
  await page.close();
}

async function home(page: Page): Promise<void> {
  await SCENES.calculete(page);
  await page.clock.fastForward(60_000);
  await awaitResult(page);
  await openAfterLessons(page, '/');
  await page.getByText(/^Best /).waitFor();
}

for (const [name, scene] of Object.entries({ home, ...SCENES }))
  await photograph(name, PHONE, scene);
await photograph('home-wide', { viewport: { width: 1280, height: 800 }, hasTouch: true }, home);
await browser.close();
host.stop();
