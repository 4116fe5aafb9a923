import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/accessibility';
import { rightAnswer, typeNumber } from './support/math-race';
import { button, expectNoScrolling } from './support/play';
import {
  createRoom,
  endGame,
  expect,
  giveName,
  joinByLink,
  liveScoresOn,
  openLobby,
  podium,
  PROJECTOR,
  seats,
  start,
  test,
} from './support/rooms';

const score = (page: Page) => page.getByTestId('score');
const lanes = (page: Page) => page.getByTestId('track').getByRole('listitem');
const lane = (page: Page, name: string) => lanes(page).filter({ hasText: name });

/** Whether any name on the page is wider than its box. */
function cutsAName(page: Page) {
  return page
    .locator('li :is(.name, strong, bdi)')
    .evaluateAll((names) => names.some((name) => name.scrollWidth > name.clientWidth + 1));
}

async function solve(page: Page, reaching: number) {
  await typeNumber(page, await rightAnswer(page), { byKeyboard: true });
  await expect(score(page)).toHaveText(String(reaching));
}

test('three race over plain HTTP, through lag, a reload and a tunnel', async ({
  device,
  clock,
}) => {
  const [{ page: ada }, ben, cleo] = await Promise.all([device(), device(), device()]);
  const pages = [ada, ben.page, cleo.page];
  await Promise.all([openLobby(ada), openLobby(ben.page)]);
  expect(await ada.evaluate(() => isSecureContext)).toBe(false);
  const code = await createRoom(ada, 'Ada');

  await ben.page.getByLabel('Room code').fill(`${code.slice(0, 4)}-${code.slice(4)}`);
  await button(ben.page, 'Join').click();
  await ben.page.waitForURL(/room/);
  await giveName(ben.page, 'ada');
  await expect(ben.page.getByText('That name is taken in this room.')).toBeVisible();
  await expectAccessible(ben.page);
  await giveName(ben.page, 'Ben');
  await joinByLink(cleo.page, code, 'Cleo');
  await expect(seats(ada)).toHaveCount(3);
  await expect(button(ben.page, 'Start')).toHaveCount(0);
  await start(clock, pages);
  const question = await ada.getByTestId('question').innerText();
  await expect(cleo.page.getByTestId('question')).toHaveText(question);

  ben.network.delay(300);
  await Promise.all(pages.map((page) => solve(page, 10)));
  await solve(ben.page, 20);
  await solve(ben.page, 30);
  await expect(lane(ada, 'Ben')).toContainText('30');
  await expectAccessible(ada);

  const second = await ada.getByTestId('question').innerText();
  await ada.reload();
  await expect(score(ada)).toHaveText('10');
  await expect(ada.getByTestId('question')).toHaveText(second);

  cleo.network.cut();
  await expect(cleo.page.getByText('Reconnecting…')).toBeVisible();
  await typeNumber(cleo.page, await rightAnswer(cleo.page));
  clock.skip(10_000);
  cleo.network.reconnect();
  await expect(score(cleo.page)).toHaveText('20');

  clock.skip(50_000);
  for (const page of pages) await expect(podium(page)).toHaveText([/Ben 30/, /Cleo 20/, /Ada 10/]);
  await expect(ben.page.getByTestId('verdict')).toContainText('You win!');
  await expect(ben.page.getByRole('status').filter({ hasText: 'You win!' })).toBeAttached();
  await expect(ada.getByTestId('leaderboard')).toContainText('Ben guest');
  await expectAccessible(ben.page);
  await cleo.page.reload();
  await expect(podium(cleo.page)).toHaveCount(3);
  await expect.poll(() => Promise.all(pages.map(liveScoresOn))).toEqual([[10], [30], [20]]);

  await Promise.all(pages.map((page) => button(page, 'Rematch').click()));
  for (const page of pages) await expect(seats(page)).toHaveCount(3);
  await start(clock, pages);
  await solve(ada, 10);
});

test('a teacher shows a race of 40 on a big screen @long', async ({ device, clock, program }) => {
  const [{ page: screen }, { page: pupil }] = await Promise.all([device(PROJECTOR), device()]);
  await openLobby(screen);
  await screen.getByLabel('Difficulty').selectOption('custom');
  await screen.getByLabel('Big screen').check();
  await expect(screen.getByLabel('Count guests')).not.toBeChecked();
  await expectAccessible(screen);
  const code = await createRoom(screen);
  await expect(screen.getByRole('img', { name: /QR code/ })).toBeInViewport({ ratio: 1 });

  await expect(screen.getByText('tables 2, 5, 10 (×)')).toBeVisible();

  await joinByLink(pupil, code, '-Zoë');
  const others = await Promise.all(
    Array.from({ length: 39 }, (_, n) =>
      program(code, n % 10 ? `Pupil ${n}` : `Maximilian Wagner ${n}`),
    ),
  );
  await screen.getByRole('link', { name: 'Leave the room' }).click();
  await expect(button(pupil, 'Start')).toBeVisible();
  await screen.goBack();
  await expect(button(screen, 'Start')).toBeVisible();
  await expect(button(pupil, 'Start')).toBeHidden();
  await expect(seats(screen)).toHaveCount(40);
  expect(await cutsAName(screen)).toBe(false);
  await expectNoScrolling(screen);
  await expectAccessible(screen);

  await button(screen, 'Remove -Zoë').click();
  await button(screen, 'Remove').click();
  await expect(pupil.getByText('The room’s creator removed you.')).toBeVisible();
  await button(pupil, 'Join').click();
  await expect(seats(screen)).toHaveCount(40);

  await start(clock, [screen, pupil]);
  await expect(pupil.getByTestId('question')).toContainText('×');
  await Promise.all(others.map((racer, n) => racer.solve(n % 3)));
  for (const points of [10, 20, 30]) await solve(pupil, points);
  await expect(lanes(screen)).toHaveCount(40);
  await expect(lane(screen, 'Zoë')).toContainText('30');
  for (const page of [screen, pupil]) await expectNoScrolling(page);
  expect(await cutsAName(screen)).toBe(false);
  await expectAccessible(screen);

  await endGame(screen);
  await expect(podium(screen).first()).toContainText('Zoë');
  const lastPlace = screen
    .getByRole('list', { name: 'The other players' })
    .getByRole('listitem')
    .last();
  await expect(lastPlace).toBeInViewport({ ratio: 1 });
  await expect(pupil.getByText('You got 30 points.')).toBeInViewport();
  await expect(screen.getByTestId('leaderboard')).toContainText(/1 race|Race a friend/);
  await expect(screen.getByTestId('leaderboard')).not.toContainText('Zoë');
  expect(await cutsAName(screen)).toBe(false);
  await expectAccessible(screen);

  await button(pupil, 'Rematch').click();
  await expect(screen.getByText('A rematch is open.')).toBeVisible();
  await screen.reload();
  await expect(podium(screen).first()).toContainText('Zoë');

  await openLobby(screen);
  await expect(screen.getByLabel('Difficulty')).toHaveValue('custom');
  await expect(screen.getByLabel('Big screen')).toBeChecked();
  await expect(screen.getByLabel('Count guests')).not.toBeChecked();
  await screen.getByRole('link', { name: /40 players/ }).click();
  await expect(podium(screen).first()).toContainText('Zoë');
  await expectAccessible(screen);
  const [file] = await Promise.all([
    screen.waitForEvent('download'),
    button(screen, 'Download CSV').click(),
  ]);
  const rows = (await readFile(await file.path(), 'utf8')).trim().split('\r\n');
  expect(rows).toHaveLength(41);
  expect(rows[1]).toMatch(/^1,"'-Zoë",yes,30,3,0,/);
});

test('a latecomer waits, and is seated for a late rematch with no further tap', async ({
  device,
  clock,
}) => {
  const [{ page: ada }, { page: late }] = await Promise.all([device(), device()]);
  await openLobby(ada);
  const code = await createRoom(ada, 'Ada');
  await start(clock, [ada]);
  await late.goto(`/room?id=${code}`);
  await giveName(late, 'Olly');
  await expect(late.getByText('Stay here, and you will join the next one.')).toBeVisible();
  await endGame(ada);
  await expect(podium(ada)).toHaveCount(1);
  clock.skip(5 * 60_000);
  await button(ada, 'Rematch').click();
  await expect(seats(ada)).toHaveText([/Ada/, /Olly/]);
  await expect(late.getByText('You are in.')).toBeVisible();
});

test('the next player leads once the creator is gone, and a rematch after the idle limit moves the room', async ({
  device,
  clock,
  program,
}) => {
  const [{ page: ada }, { page: ben }] = await Promise.all([device(), device()]);
  await openLobby(ada);
  const code = await createRoom(ada, 'Ada');
  await joinByLink(ben, code, 'Ben');
  await ada.close();
  await expect(seats(ben).first()).toContainText('away');
  clock.skip(15_000);
  await start(clock, [ben]);

  await ben.evaluate(() => history.back());
  await expect(ben.getByRole('dialog', { name: 'The game goes on' })).toBeVisible();
  await expectAccessible(ben);
  await button(ben, 'End game').click();
  await expect(podium(ben)).toHaveText([/Ben/]);
  clock.skip(30 * 60_000);
  expect((await program(code, 'Cleo')).last('error').code).toBe('not-found');

  await button(ben, 'Rematch').click();
  await expect(ben).not.toHaveURL(new RegExp(code));
  await ben.reload();
  await expect(seats(ben)).toHaveText([/Ben you, creator/]);
});
