import type { Browser, BrowserContext, BrowserContextOptions, Page } from '@playwright/test';

/** Times count from the start of the visit, and are absent until they have come. */
export interface Probe {
  /** When Play first reached the screen. */
  paintedAt?: number;
  worksFromHtml?: boolean;
  /** When the page's scripts had run, and its controls worked. */
  startedAt?: number;
  tappedAt?: number;
  /** When what `watchFor` names reached the screen, with no countdown over it. */
  shownAt?: number;
  countdownAt?: number;
  shift: number;
  /** From each input to its paint, by its id. */
  interactions: Map<number, number>;
  longTasks: number[];
  onsets: number[];
  pending: Set<string>;
  watchFor(selector: string): void;
  watchOnsets(): void;
}

type Moment = keyof Probe & `${string}At`;

declare global {
  const probe: Probe;
}

export const FRAME = 1000 / 60;

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export async function withPhone<T>(
  browser: Browser,
  use: (phone: BrowserContext) => Promise<T>,
  options: BrowserContextOptions = {},
): Promise<T> {
  const phone = await browser.newContext({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    ...options,
  });
  try {
    return await use(phone);
  } finally {
    await phone.close();
  }
}

/** A page with the probe in it and the CPU 4 × slower. */
export async function slowPage(
  phone: BrowserContext,
  { online = true, slowNetwork = true } = {},
): Promise<Page> {
  const page = await phone.newPage();
  await page.addInitScript({ path: 'bench/phone/probe.js' });
  const devTools = await phone.newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  if (!slowNetwork) return page;
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', { ...SLOW_NETWORK, offline: !online });
  return page;
}

/** Asks seldom, since each question runs on the page's own slowed thread. */
export async function timeOf(page: Page, moment: Moment): Promise<number> {
  for (let tries = 0; tries < 100; tries++) {
    const at = await page.evaluate((name) => probe[name], moment);
    if (at !== undefined) return at;
    await page.waitForTimeout(500);
  }
  throw new Error(`${page.url()} never reached ${moment}.`);
}

/** Gives the times until a tap on Play counts, and until every control works. Neither is before its paint. */
export async function visit(page: Page, url: string): Promise<{ play: number; controls: number }> {
  await page.goto(url);
  await page.waitForTimeout(1000);
  const paintedAt = await timeOf(page, 'paintedAt');
  const controls = Math.max(paintedAt, await timeOf(page, 'startedAt'));
  return {
    play: (await page.evaluate(() => probe.worksFromHtml)) ? paintedAt : controls,
    controls,
  };
}

export async function install(phone: BrowserContext, url: string): Promise<void> {
  const page = await phone.newPage();
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await page.close();
}
