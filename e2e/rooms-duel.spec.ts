import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { button, freezeClock } from './support/play';
import {
  createRoom,
  expect,
  joinByLink,
  liveScoresOn,
  openLobby,
  overhearScores,
  podium,
  seats,
  test,
} from './support/rooms';

const ROUNDS = 21;

async function getReady(page: Page) {
  await button(page, 'I’m ready').click();
  await button(page, 'Skip the guide').click();
  await button(page, 'Yes, start').click();
}

function litCell(page: Page) {
  return page
    .locator('[data-testid=scene] [role=img] span')
    .evaluate((lit) => `${lit.getBoundingClientRect().x} ${lit.getBoundingClientRect().y}`);
}

test('a duel runs on each device’s own clock, so lag costs no points, and a long tunnel no history @long', async ({
  device,
  clock,
}) => {
  const [ada, ben] = await Promise.all([device(), device()]);
  const pages = [ada.page, ben.page];
  const scoreInRoom = overhearScores(ben.page);
  for (const page of pages) await page.clock.install();
  await openLobby(ada.page);
  await ada.page.getByLabel('Smartipants').check();
  await ada.page.getByLabel('Colour').uncheck();
  await ada.page.getByLabel('Position', { exact: true }).check();
  await ada.page.getByLabel('Steps back').selectOption('1-back');
  await joinByLink(ben.page, await createRoom(ada.page, 'Ada'), 'Ben');

  await getReady(ada.page);
  await expect(seats(ada.page).last()).toContainText('not ready');
  await expect(button(ada.page, 'Start')).toBeDisabled();
  await expectAccessible(ben.page);
  await getReady(ben.page);
  await expect(button(ada.page, 'Start')).toBeEnabled();
  await Promise.all(pages.map(freezeClock));
  await button(ada.page, 'Start').click();
  for (const page of pages) await expect(page.getByTestId('countdown')).toBeVisible();

  async function pass(time: number) {
    clock.skip(time);
    await Promise.all(pages.map((page) => page.clock.fastForward(time)));
  }

  // Ben, on the bad network, finds every match of position. Ada lets the first one pass,
  // and is cut off from round 5 until 15 s after the end.
  ben.network.delay(300);
  let [before, matches] = ['', 0];
  for (let round = 1; round <= ROUNDS; round++) {
    await pass(3000);
    if (round === 5) ada.network.cut();
    if (round === 8) ben.network.cut();
    if (round === 12) ben.network.reconnect();
    if (round === 3) {
      await expect(ada.page.getByRole('listitem').filter({ hasText: 'Ben' })).toHaveText(/[12]/);
      await expectAccessible(ben.page);
      await ada.page.reload();
    }
    for (const page of pages) await expect(page.getByTestId('round')).toHaveText(`${round}/21`);
    const [lit, litForAda] = [await litCell(ben.page), await litCell(ada.page)];
    expect(litForAda).toBe(lit);
    const pressers = lit !== before ? [] : matches++ === 0 ? [ben.page] : pages;
    for (const page of pressers) await page.keyboard.press('a');
    before = lit;
  }
  await pass(3000);
  for (const page of pages) await page.clock.resume();
  await expect(ben.page.getByText('Waiting for the others…')).toBeVisible();
  await expect.poll(() => liveScoresOn(ada.page)).toEqual([33]);
  // The room's time must not jump past its deadline while Ben's presses are on their way.
  await expect.poll(() => scoreInRoom('Ben')).toBe(34);
  clock.skip(15_000);
  ada.network.reconnect();

  // Each also earns 14 points for leaving the audio key alone.
  for (const page of pages) await expect(podium(page)).toHaveText([/Ben 34/, /Ada (28|29|30)/]);
  await expect(ada.page.getByRole('row', { name: 'Position: hits' })).toHaveText(/6\s*[012]$/);
  await expect(ada.page.getByText('as you played it, with 33 points.')).toBeVisible();
  await expect(ben.page.getByText('Ada was not connected at the end.')).toBeVisible();
  await expect.poll(() => Promise.all(pages.map(liveScoresOn))).toEqual([[33], [34]]);
});
