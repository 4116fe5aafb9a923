import type { Page } from '@playwright/test';
import type { TestClock } from '../src/testing/rooms-clock';
import { expectAccessible } from './support/accessibility';
import { cells, nearest, readBoard } from './support/numbernauts';
import {
  createRoom,
  expect,
  joinByLink,
  liveScoresOn,
  openLobby,
  podium,
  start,
  test,
} from './support/rooms';

/** Lets the server's time run, a step at a time, until the page's cell has such a label. */
async function until(clock: TestClock, page: Page, cell: number, label: RegExp) {
  const read = () => {
    clock.skip(1200);
    return cells(page).nth(cell).getAttribute('aria-label');
  };
  await expect.poll(read, { intervals: [30] }).toMatch(label);
}

async function collect(clock: TestClock, page: Page, kind: 'right' | 'wrong' = 'right') {
  const board = await readBoard(page);
  const goal = nearest(board.here, board[kind]);
  if (goal !== board.here) await cells(page).nth(goal).tap();
  await page.keyboard.press('Space');
  await until(clock, page, goal, /^\D.*you are here/);
  return goal;
}

test('two astronauts share a board, each walking at once while the server decides', async ({
  device,
  clock,
}) => {
  const [ada, ben] = await Promise.all([device(), device()]);
  await openLobby(ada.page);
  await ada.page.getByLabel('Numbernauts').check();
  await joinByLink(ben.page, await createRoom(ada.page, 'Ada'), 'Ben');
  await start(clock, [ada.page, ben.page]);
  const { right, numbers } = await readBoard(ada.page);
  expect((await readBoard(ben.page)).numbers).toEqual(numbers);

  // Cut off, Ben still walks, but collects nothing. Ada reaches the same number first.
  const prize = right.find((cell) => cell !== 12 && cell !== 17) as number;
  ben.network.cut();
  await expect(ben.page.getByText('Reconnecting…')).toBeVisible();
  await expect(ada.page.getByText('Your rival is away.')).toBeVisible();
  await expectAccessible(ben.page);
  await cells(ben.page).nth(prize).tap();
  await ben.page.keyboard.press('Space');
  await expect(cells(ben.page).nth(prize)).toHaveAccessibleName(
    new RegExp(`^${numbers[prize]}\\b.*you are here`),
  );
  await cells(ada.page).nth(prize).tap();
  await ada.page.keyboard.press('Space');
  await until(clock, ada.page, prize, /^\D.*you are here/);
  clock.skip(10_000);
  ben.network.reconnect();
  await until(clock, ada.page, prize, /Ben is here/);
  await until(clock, ben.page, prize, /^\D/);

  await expect(ada.page.getByText('Your rival is away.')).toBeHidden();

  await ben.page.reload();
  await expect(cells(ben.page).nth(prize)).toHaveAccessibleName(/you are here/);
  ben.network.delay(300);
  await collect(clock, ben.page, 'wrong');
  await until(clock, ada.page, await collect(clock, ben.page), /^\D/);

  for (let found = 2; found < 14; found++) await collect(clock, ada.page);
  const { here, right: last } = await readBoard(ada.page);
  if (last[0] !== here) await cells(ada.page).nth(last[0]).tap();
  await ada.page.keyboard.press('Space');
  await expect.poll(() => (clock.skip(1200), podium(ben.page).count())).toBe(2);

  await expect(podium(ben.page)).toHaveText([/Ada 140/, /Ben 10/]);
  await expect(ben.page.getByRole('row', { name: 'Lives left' })).toHaveText(/3\s*2/);
  await expect.poll(() => liveScoresOn(ben.page)).toEqual([10]);
});
