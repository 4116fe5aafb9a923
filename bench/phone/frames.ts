import type { Browser, Page } from '@playwright/test';
import { COUNTDOWN } from '../../src/lib/play/session/session';
import { median, percentile, printNote, printVerdict, rounded } from '../support/figures';
import type { Bench } from './bench';
import { FRAME, install, slowPage, timeOf, visit, withPhone } from './phone';
import { BASELINE_PLAYER, PLAYERS, pressAway, start } from './playing';

const ROUND = 1000;
const TWENTY_BACK = `/smartipants?mode=practice&cues=position,colour&n=20&rounds=20&paceMs=${ROUND}`;

/** Installed first, so that the precache is not downloading during play. */
function onStartView<T>(
  browser: Browser,
  site: string,
  path: string,
  use: (page: Page) => Promise<T>,
): Promise<T> {
  return withPhone(browser, async (phone) => {
    await install(phone, site);
    const page = await slowPage(phone);
    await visit(page, site + path);
    // A form that loads late moves Play.
    await page.waitForLoadState('networkidle');
    await page.waitForTimeout(2000);
    return use(page);
  });
}

export async function inputToPaint({ browser, sites, games: chosen, runs }: Bench): Promise<void> {
  const players = ['baseline', ...chosen].map((name) => ({
    name,
    player: PLAYERS[name] ?? BASELINE_PLAYER,
    p95s: [] as number[],
    longTasks: [] as number[],
  }));
  for (let run = 0; run < runs; run++) {
    for (const { name, player, p95s, longTasks } of players) {
      const site = name === 'baseline' ? sites.baseline : sites.app;
      const seen = await onStartView(browser, site, player.path, (page) => pressAway(page, player));
      p95s.push(percentile(seen.paints, 95));
      longTasks.push(seen.longTasks.length);
    }
  }
  const [baseline, ...games] = players;
  printNote(`Input to paint, p95, baseline: ${rounded(median(baseline.p95s))} ms`);
  for (const { name, p95s, longTasks } of games) {
    const extra = median(p95s) - median(baseline.p95s);
    printVerdict(
      `Input to paint, p95, ${name}: ${rounded(median(p95s))} ms (within one frame of the baseline)`,
      extra <= FRAME,
    );
    printVerdict(
      `Tasks over 50 ms in each run of ${name}: ${longTasks.join(', ')}`,
      median(longTasks) === 0,
    );
  }
}

async function lateness(page: Page): Promise<number[]> {
  await start(page, () => page.evaluate(() => probe.watchOnsets()));
  await page.waitForTimeout(COUNTDOWN + 39.5 * ROUND);
  const countdownAt = await timeOf(page, 'countdownAt');
  const onsets = await page.evaluate(() => probe.onsets);
  if (onsets.length !== 40) throw new Error(`Saw ${onsets.length} of 40 rounds.`);
  return onsets.map((at, round) => at - (countdownAt + COUNTDOWN + round * ROUND));
}

export async function onsets({ browser, sites, games: chosen, runs }: Bench): Promise<void> {
  if (!chosen.includes('smartipants')) return;
  const games: number[][] = [];
  for (let run = 0; run < runs; run++)
    games.push(await onStartView(browser, sites.app, TWENTY_BACK, lateness));
  const p95 = median(games.map((late) => percentile(late.map(Math.abs), 95)));
  const drift = median(games.map((late) => median(late.slice(-10)) - median(late.slice(0, 10))));
  printVerdict(
    `Smartipants, planned to real onset, p95: ${rounded(p95)} ms (within one frame)`,
    p95 <= FRAME,
  );
  printNote(`Its median round is ${median(games.flat()).toFixed(1)} ms late`);
  printVerdict(
    `Smartipants, drift from first to last ten rounds: ${drift.toFixed(1)} ms`,
    Math.abs(drift) < FRAME / 2,
  );
}
