import type { Page } from '@playwright/test';
import { awaitResult, startGame } from './play';
import { route, valueOf } from './numbernauts';

export const cards = (page: Page) => page.getByTestId('card');

/** What each card's label says: a picture's name, or null while it is face down. */
export async function readCards(page: Page) {
  const labels = await cards(page).evaluateAll((all) => all.map((card) => card.ariaLabel ?? ''));
  return labels.map((label) => (label.includes('face down') ? null : label.split(', ')[1]));
}

/** Turns a card, and returns the name of its picture. */
export async function turn(page: Page, card: number, { byKeyboard = false } = {}) {
  if (byKeyboard) {
    const from = await cards(page).evaluateAll((all) => all.findIndex((c) => c.matches(':focus')));
    for (const step of route(from, card)) await page.keyboard.press(`Arrow${step}`);
    await page.keyboard.press('Space');
  } else await cards(page).nth(card).tap();
  return (await readCards(page))[card];
}

/** Equal for the two cards of a pair: a picture's name, or the answer to a sum. */
const pairOf = (name: string | null) => (name && /^\d/.test(name) ? String(valueOf(name)) : name);

/** Finds every pair with a perfect memory, one try a second, and returns the tries. */
export async function findPairs(page: Page, { byKeyboard = false } = {}) {
  const known = new Map<number, string | null>();
  let open = [...(await readCards(page)).keys()];
  const twinOf = (card: number) =>
    open.find((other) => other !== card && known.has(card) && known.get(other) === known.get(card));
  const unseen = () => open.filter((card) => !known.has(card))[0];

  let tries = 0;
  for (; open.length > 0; tries++) {
    await page.clock.runFor(1000);
    const first = open.find((card) => twinOf(card) !== undefined) ?? unseen();
    known.set(first, pairOf(await turn(page, first, { byKeyboard })));
    const second = twinOf(first) ?? unseen();
    known.set(second, pairOf(await turn(page, second, { byKeyboard })));
    if (twinOf(first) === second) open = open.filter((card) => card !== first && card !== second);
  }
  return tries;
}

/** Plays a ranked game from its start view to its result, and returns the tries. */
export async function playCognizance(page: Page, { byKeyboard = false } = {}) {
  await startGame(page, { byKeyboard });
  const tries = await findPairs(page, { byKeyboard });
  await awaitResult(page);
  return tries;
}
