import { printVerdict } from '../support/figures';
import type { Bench } from './bench';
import { slowPage, withPhone } from './phone';
import { GAMES } from './playing';

const PAGES = [
  '',
  ...GAMES,
  'practice',
  'lesson',
  'tables-check',
  'learn',
  'lobby',
  'leaderboards',
  'progress',
  'account',
  'settings',
  'challenge#daily',
  'admin',
];

/** On this line, the late screens and the database are still loading after 5 s. */
const UNTIL_IDLE = 8000;

/** On a first visit, where the font arrives late too. */
export async function shiftAndIdle({ browser, sites, games }: Bench): Promise<void> {
  for (const path of games.length < GAMES.length ? games : PAGES) {
    await withPhone(browser, async (phone) => {
      const page = await slowPage(phone);
      await page.goto(`${sites.app}/${path}`);
      await page.waitForTimeout(UNTIL_IDLE);
      const { shift, pending } = await page.evaluate(() => ({
        shift: probe.shift,
        pending: probe.pending.size,
      }));
      printVerdict(`Layout shift on /${path}: ${shift.toFixed(4)} (under 0.01)`, shift < 0.01);
      if (GAMES.includes(path))
        printVerdict(`Timers and frames on idle /${path}: ${pending}`, pending === 0);
    });
  }
}
