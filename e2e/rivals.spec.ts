import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { answerRightly, playCalculete } from './support/calculete';
import { awaitResult, button, challengeLink, freezeClock, openGame } from './support/play';
import { startGame, writesDone } from './support/play';
import { fixSeeds } from './support/seeds';
import { expect, test } from './support/static-test';

async function sendBack(page: Page) {
  await button(page, 'Send back').tap();
  return page.getByLabel('Challenge link', { exact: true }).inputValue();
}

test(
  'two friends keep a rivalry going by links alone',
  { tag: '@long' },
  async ({ page: ada, browser, baseURL }) => {
    const phone = await browser.newContext({ baseURL, serviceWorkers: 'block' });
    await fixSeeds(phone, 1);
    const errors: string[] = [];
    phone.on('weberror', (problem) => errors.push(problem.error().message));
    const ben = await phone.newPage();

    await openGame(ada, '/calculete');
    await playCalculete(ada, 2);
    await openGame(ben, await challengeLink(ada));
    await playCalculete(ben, 1);
    await expect(ben.getByTestId('tally-line')).toHaveText('You and your friend 0–1');

    await ben.goto('/');
    await expect(ben.getByTestId('rival')).toHaveText('Your friend Your turn · 1 round 0–1');
    await ben.getByTestId('rival').tap();
    await expect(ben.getByText('You go first.')).toBeVisible();
    await playCalculete(ben, 3);
    const { x, y, width, height } = await button(ben, 'Send back').boundingBox();
    await ben.touchscreen.tap(x + width / 2, y + height / 2);
    await ben.touchscreen.tap(x + width / 2, y + height / 2);
    const reply = await ben.getByLabel('Challenge link', { exact: true }).inputValue();
    await ben.goto(reply);
    await expect(ben.getByText('This is your own link.')).toBeVisible();

    await ada.goto(reply.slice(0, -9));
    await expect(ada.getByText('This link was cut short')).toBeVisible();
    await ada.goto(reply);
    await expect(ada.getByTestId('tally')).toHaveText('1–0');
    await expect(ada.getByText('got 3 points')).toBeVisible();
    await expectAccessible(ada);
    await startGame(ada);
    await answerRightly(ada, 1);
    await expect(ada.getByRole('list', { name: 'Rivals' })).toContainText('Your friend');
    await ada.clock.fastForward(60_000);
    await awaitResult(ada);
    await expect(ada.getByTestId('side-by-side')).toContainText('Your friend won');

    // She asks for a fair round at her own level, and a reload finds it again.
    await button(ada, 'Next round').tap();
    await ada.getByRole('switch', { name: 'Fair rivalry' }).check();
    await ada.getByLabel('Change difficulty').selectOption('starter');
    await expect(ada.getByText('You have no usual score here yet')).toBeVisible();
    await startGame(ada);
    await answerRightly(ada, 1);
    await button(ada, 'Pause').tap();
    await writesDone(ada);
    await ada.clock.resume();
    await ada.reload();
    await expect(button(ada, 'Resume')).toBeVisible();
    await freezeClock(ada);
    await button(ada, 'Resume').tap();
    await ada.clock.fastForward(60_000);
    await awaitResult(ada);

    await ben.goto(await sendBack(ada));
    await expect(ben.getByTestId('tally')).toHaveText('1–1');
    await expect(ben.getByText('got 100% of usual')).toBeVisible();
    await playCalculete(ben, 3);
    await expect(ben.getByTestId('side-by-side')).toHaveText(
      'You 150% of usual Your friend 100% of usual You won',
    );

    await ben.goto('/lobby');
    await expect(ben.getByTestId('rival')).toHaveText('Your friend Your turn · 3 rounds 2–1');
    await expectAccessible(ben);
    await ben.getByTestId('rival').tap();
    await button(ben, 'End rivalry').tap();
    await ben.getByRole('dialog').getByRole('button', { name: 'End rivalry' }).tap();
    await ada.goto(await sendBack(ben));
    await expect(ada.getByText('Your friend ended this rivalry.')).toBeVisible();
    await ada.goto(reply);
    await expect(ada.getByTestId('tally')).toHaveText('1–2');
    await expect(ada.getByTestId('play')).toHaveCount(0);
    expect(errors).toEqual([]);
    await phone.close();
  },
);
