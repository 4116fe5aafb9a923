import { expect, type Page } from '@playwright/test';
import { awaitResult, button, startGame } from './play';

const STEP = 120;

export const cells = (page: Page) => page.getByTestId('cell');

/** Judges a number by the criterion as the page words it, with none of the product's code. */
export function fits(criterion: string, number: number) {
  const of = Number(/\d+/.exec(criterion)?.[0]);
  const divisors = Array.from({ length: number }, (_, i) => i + 1).filter((d) => number % d === 0);
  if (criterion.startsWith('Equals')) return number === of;
  if (criterion.startsWith('Multiples')) return number % of === 0;
  if (criterion.startsWith('Factors')) return of % number === 0;
  if (criterion.startsWith('Primes')) return divisors.length === 2;
  return number === 0 || divisors.length % 2 === 1;
}

/** The number that a cell's label begins with, or the value of its sum. NaN for an empty cell. */
export function valueOf(label: string) {
  const [, left, sign, right] = /^(\d+)(?: (plus|minus|times|divided by) (\d+))?/.exec(label) ?? [];
  const [a, b] = [Number(left), Number(right)];
  return { plus: a + b, minus: a - b, times: a * b, 'divided by': a / b }[sign] ?? a;
}

/** What the cells' labels say. `who` is the words that mark an astronaut's cell. */
export async function readBoard(page: Page, who = 'you are here') {
  const [criterion, ...labels] = await page
    .locator('[data-testid=criterion], [data-testid=cell]')
    .evaluateAll((all) => all.map((element) => element.ariaLabel ?? element.textContent));
  const numbers = labels.map(valueOf);
  const where = (right: boolean) =>
    [...numbers.keys()].filter(
      (cell) => !isNaN(numbers[cell]) && fits(criterion, numbers[cell]) === right,
    );
  const here = labels.findIndex((label) => label.includes(who));
  return { here, labels, numbers, right: where(true), wrong: where(false) };
}

export function route(from: number, to: number) {
  const [across, down] = [(to % 6) - (from % 6), Math.floor(to / 6) - Math.floor(from / 6)];
  return [
    ...Array<string>(Math.abs(across)).fill(across > 0 ? 'Right' : 'Left'),
    ...Array<string>(Math.abs(down)).fill(down > 0 ? 'Down' : 'Up'),
  ];
}

export function nearest(here: number, goals: number[]) {
  return goals.toSorted((a, b) => route(here, a).length - route(here, b).length)[0];
}

/** Walks to the nearest right or wrong number, collects it, and returns it. */
export async function collect(page: Page, { right = true, byKeyboard = false } = {}) {
  const board = await readBoard(page);
  const goal = nearest(board.here, right ? board.right : board.wrong);
  const steps = route(board.here, goal);
  if (byKeyboard) for (const step of steps) await page.keyboard.press(`Arrow${step}`);
  else if (steps.length > 0) await cells(page).nth(goal).tap();
  await page.clock.runFor(STEP * (steps.length + 1));
  await (byKeyboard ? page.keyboard.press('Space') : cells(page).nth(goal).tap());
  return board.numbers[goal];
}

/** Plays a ranked classic game from its start view to Game Over, for 10 points a right number. */
export async function playNumbernauts(page: Page, right: number, { byKeyboard = false } = {}) {
  await startGame(page, { countdown: false, byKeyboard });
  for (let found = 1; found <= right; found++) {
    await collect(page, { byKeyboard });
    if (found % 15 > 0) continue;
    await page.clock.runFor(500);
    await expect(page.getByRole('dialog', { name: 'Next level' })).toBeVisible();
    await (byKeyboard ? page.keyboard.press('Enter') : button(page, 'Next level').tap());
  }
  for (let life = 0; life < 3; life++) await collect(page, { right: false, byKeyboard });
  await awaitResult(page);
}
