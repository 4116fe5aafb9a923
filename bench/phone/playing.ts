import type { Page } from '@playwright/test';
import { answerTo } from '../../src/lib/games/shared/rules/problem';

const PRESSES = 24;
const BETWEEN_PRESSES = 280;
/** The Event Timing API rounds to 8 ms, and tells of nothing under 16. */
const UNREPORTED = 8;

/** Which of a player's keys. */
interface Target {
  text?: string;
  index?: number;
}

export interface Player {
  /** With settings that need no sound check, and last for all the presses. */
  path: string;
  /** How long after Play the board takes input. */
  wait: number;
  /** What is pressed to play. */
  keys: string;
  next(page: Page, press: number): Target | Promise<Target>;
}

async function answerShown(page: Page): Promise<string> {
  const question = await page.evaluate(
    () => document.querySelector('[data-testid=question]')?.textContent ?? '',
  );
  return String(answerTo(question.replace('−', '-').trim()));
}

function typist(): Player['next'] {
  let digits: string[] = [];
  return async (page, press) => {
    if (press === 0 || digits.length === 0) digits = [...(await answerShown(page))];
    return { text: digits.shift() };
  };
}

export const PLAYERS: Record<string, Player> = {
  calculete: {
    path: '/calculete',
    wait: 3300,
    keys: '[data-testid=choice]',
    next: async (page) => ({ text: await answerShown(page) }),
  },
  numbernauts: {
    path: '/numbernauts',
    wait: 500,
    keys: '[data-testid=cell]',
    next: (_, press) => ({ index: (press * 7 + 1) % 30 }),
  },
  smartipants: {
    path: '/smartipants?mode=practice&cues=position,colour,image&n=1&paceMs=1000',
    wait: 4200,
    keys: '[data-testid=cue]',
    next: (_, press) => ({ index: press % 3 }),
  },
  'math-race': {
    path: '/math-race',
    wait: 3300,
    keys: '[aria-label="Number pad"] button',
    next: typist(),
  },
  cognizance: {
    path: '/cognizance?size=hard',
    wait: 3300,
    keys: '[data-testid=card]',
    next: (_, press) => ({ index: press % 24 }),
  },
};

export const GAMES = Object.keys(PLAYERS);

export const BASELINE_PLAYER: Player = {
  path: '/',
  wait: 500,
  keys: 'button',
  next: () => ({}),
};

/** Finds the place itself: Playwright's locators would put long tasks of their own on the page. */
async function tap(page: Page, target: Target & { selector: string }): Promise<void> {
  const { x, y } = await page.evaluate(({ selector, text, index = 0 }) => {
    const all = [...document.querySelectorAll(selector)];
    const element = all.filter((each) => !text || each.textContent?.trim() === text)[index];
    element.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  }, target);
  await page.touchscreen.tap(x, y);
}

/** Asks seldom, since each question runs on the page's own slowed thread. */
async function until(page: Page, isSo: () => boolean): Promise<void> {
  for (let tries = 0; !(await page.evaluate(isSo)); tries++) {
    if (tries === 100) throw new Error(`${page.url()} never came to ${isSo}.`);
    await page.waitForTimeout(300);
  }
}

/** Presses Play, and skips a guide if one shows. */
export async function start(page: Page, beforeSkipping?: () => Promise<void>): Promise<void> {
  const skip = { selector: 'button', text: 'Skip the guide' };
  await tap(page, { selector: '[data-testid=play]' });
  // The baseline has no `main`.
  await until(page, () => !document.querySelector('main:not(.fits-screen)'));
  await page.waitForTimeout(400);
  if (!(await page.evaluate((text) => document.body.innerText.includes(text), skip.text))) return;
  await beforeSkipping?.();
  await tap(page, skip);
}

/** Starts a game from its start view, and presses its board. Only the presses are measured. */
export async function pressAway(
  page: Page,
  player: Player,
): Promise<{ paints: number[]; longTasks: number[] }> {
  await start(page);
  await page.waitForTimeout(player.wait);
  await until(page, () => !document.querySelector('[data-testid=countdown]'));
  await page.evaluate(() => {
    probe.interactions.clear();
    probe.longTasks.length = 0;
  });
  for (let press = 0; press < PRESSES; press++) {
    await tap(page, { selector: player.keys, ...(await player.next(page, press)) });
    await page.waitForTimeout(BETWEEN_PRESSES);
  }
  const paints = await page.evaluate(() => [...probe.interactions.values()]);
  while (paints.length < PRESSES) paints.push(UNREPORTED);
  return { paints, longTasks: await page.evaluate(() => probe.longTasks) };
}
