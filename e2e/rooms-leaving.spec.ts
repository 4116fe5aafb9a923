import { rightAnswer, typeNumber } from './support/math-race';
import { button } from './support/play';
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

test('a guest who leaves a race, and one who is offline until the room has gone, keep their games and the result', async ({
  device,
  clock,
}) => {
  const [{ page: ada }, { page: ben }, cleo] = await Promise.all([device(), device(), device()]);
  const pages = [ada, ben, cleo.page];
  await openLobby(ada);
  const code = await createRoom(ada, 'Stayer');
  await joinByLink(ben, code, 'Leaver');
  await joinByLink(cleo.page, code, 'Sleeper');
  await start(clock, pages);
  for (const page of [ben, cleo.page]) {
    await typeNumber(page, await rightAnswer(page), { byKeyboard: true });
    await expect(page.getByTestId('score')).toHaveText('10');
  }

  await button(ben, 'Room menu').click();
  await ben.getByRole('link', { name: 'Leave the room' }).click();
  await expect(button(ben, 'Create room')).toBeVisible();
  cleo.network.cut();
  await expect(cleo.page.getByText('Reconnecting…')).toBeVisible();
  clock.skip(60_000);
  await expect(podium(ada)).toHaveCount(3);
  await ada.getByRole('link', { name: 'Leave the room' }).click();
  await expect(button(ada, 'Create room')).toBeEnabled();
  clock.skip(61_000);
  cleo.network.reconnect();
  await expect(cleo.page.getByText('That room has ended')).toBeVisible();

  await expect
    .poll(() => Promise.all(pages.map(liveScoresOn)), { timeout: 45_000 })
    .toEqual([[0], [10], [10]]);
  for (const page of pages) {
    await expect
      .poll(() => page.evaluate(() => localStorage.getItem('pocketwits.owed-games')))
      .toBe('[]');
  }
  await cleo.page.getByRole('link', { name: 'Show the last result' }).click();
  await expect(podium(cleo.page)).toHaveText([/Leaver 10/, /Sleeper 10/, /Stayer 0/]);
  await expect(ben.getByRole('region', { name: 'Last results' })).toContainText('3 players');
  const totals = ada.getByRole('list', { name: 'Best racers' }).getByRole('listitem');
  const rankOf = (name: string) => totals.filter({ hasText: name }).locator('.rank').innerText();
  expect(await rankOf('Sleeper')).toBe(await rankOf('Leaver'));
});
