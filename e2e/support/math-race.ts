import type { Page } from '@playwright/test';
import { workOut } from './calculete';
import { awaitResult, button, startGame } from './play';

export async function rightAnswer(page: Page) {
  return Number(workOut(await page.getByTestId('question').innerText()));
}

export async function typeNumber(page: Page, number: number, { byKeyboard = false } = {}) {
  for (const digit of String(number)) {
    await (byKeyboard
      ? page.keyboard.press(digit)
      : button(page, digit === '-' ? 'Minus' : digit).tap());
  }
}

/** Each answer takes one second of game time. */
export async function solveProblems(page: Page, count: number, { byKeyboard = false } = {}) {
  for (let solved = 0; solved < count; solved++) {
    await page.clock.runFor(1000);
    await typeNumber(page, await rightAnswer(page), { byKeyboard });
  }
}

/** Plays a ranked race from its start view to its result, for 10 points an answer. */
export async function playMathRace(page: Page, answers: number, { byKeyboard = false } = {}) {
  await startGame(page, { byKeyboard });
  await solveProblems(page, answers, { byKeyboard });
  await page.clock.fastForward(60_000);
  await awaitResult(page);
}
