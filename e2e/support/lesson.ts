import { expect, type Page } from '@playwright/test';
import { answerTo } from '../../src/lib/games/shared/rules/problem';

export const question = (page: Page) => page.getByTestId('question');
export const teaching = (page: Page) => page.getByTestId('teaching');

export async function rightAnswer(page: Page) {
  return answerTo((await question(page).innerText()).replace('−', '-').replace('▢', '?'));
}

export async function typeAnswer(page: Page, answer: number) {
  await page.keyboard.type(`${answer}\n`);
}

export async function tapAnswer(page: Page, answer: number) {
  const pad = page.getByRole('group', { name: 'Number pad' });
  for (const name of [...String(answer), 'Enter']) {
    await pad.getByRole('button', { name, exact: true }).tap();
  }
}

/** Takes `each` ms of the page's clock over every answer, until the bar is full or `until` holds. */
export async function answerRightly(page: Page, each = 0, until = async () => false) {
  const unfinished = page.locator('[role=progressbar]:not([aria-valuenow="100"])');
  while ((await unfinished.count()) > 0 && !(await until())) {
    if (each > 0) await page.clock.fastForward(each);
    await typeAnswer(page, await rightAnswer(page));
  }
}

/** Waits until an ending takes input. */
export async function awaitEnding(page: Page, testId = 'lesson-end') {
  await expect(page.getByTestId(testId)).toBeVisible();
  await expect(page.locator('[inert]')).toHaveCount(0);
}

/** Goes from "Where shall we start?" to the place of a child who knows nothing yet. */
export async function placeAtTheStart(page: Page) {
  await expect(question(page)).toBeVisible();
  while (await page.locator('[role=progressbar]:not([aria-valuenow="100"])').count()) {
    await typeAnswer(page, 0);
  }
  await awaitEnding(page, 'placed');
}
