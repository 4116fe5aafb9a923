import type { Page } from '@playwright/test';
import { lessonBot } from '../src/lib/games/lesson/rules/bot';
import { lesson } from '../src/lib/games/lesson/rules/v1';
import { planPlacement } from '../src/lib/stats/learn/plan';
import { playedRecord } from '../src/testing/records';
import { expectAccessible } from './support/accessibility';
import { plantGames } from './support/history';
import { rightAnswer, typeNumber } from './support/math-race';
import { button, expectNoScrolling } from './support/play';
import { createRoom, expect, joinByLink, liveScoresOn, openLobby } from './support/rooms';
import { podium, PROJECTOR, seats, start, test } from './support/rooms';

const teams = (page: Page) => page.getByRole('list', { name: 'Teams' }).getByRole('listitem');

async function solve(page: Page, reaching: number) {
  await typeNumber(page, await rightAnswer(page), { byKeyboard: true });
  await expect(page.getByTestId('score')).toHaveText(String(reaching));
}

test('a child beats a parent in a fair race of teams, and the rematch is all together @long', async ({
  device,
  clock,
}) => {
  const devices = await Promise.all([device(PROJECTOR), device(), device()]);
  const [screen, kit, mum] = devices.map(({ page }) => page);
  await Promise.all([openLobby(screen), openLobby(kit)]);
  const placement = planPlacement('adding', 'usual');
  await plantGames(kit, [playedRecord(lesson, placement, 'first', [lessonBot(1500, 0)])]);

  await expect(screen.getByLabel('Fair race')).toHaveCount(0);
  await screen.getByLabel('Big screen').check();
  await screen.getByText('More choices').click();
  await screen.getByLabel('Time', { exact: true }).selectOption('2 minutes');
  await screen.getByLabel('Sides').selectOption('2 teams');
  await screen.getByLabel('Fair race').check();
  await expectAccessible(screen);
  const code = await createRoom(screen);

  await joinByLink(kit, code, 'Kit');
  await expect(kit.getByLabel('Your level')).toHaveValue('add-10');
  await joinByLink(mum, code, 'Mum');
  await expect(seats(screen)).toHaveText([/Kit.*Green team/, /Mum.*no level yet.*Blue team/]);
  await expectAccessible(mum);
  await mum.getByLabel('Your level').selectOption('Big numbers');
  await expect(screen.getByText('no level yet')).toHaveCount(0);
  await mum.reload();
  await expect(mum.getByLabel('Your level')).toHaveValue('hard');

  await start(clock, [screen, kit, mum]);
  await expect(kit.getByTestId('question')).toHaveText(/^\s*[1-5] \+ [1-5]\D*$/);
  await expect(mum.getByTestId('question')).toHaveText(/\d\d/);
  const answer = await rightAnswer(mum);
  await typeNumber(mum, 0, { byKeyboard: true });
  await mum.keyboard.press('Enter');
  await solve(kit, 10);
  clock.skip(61_000);
  await solve(kit, 20);
  await solve(mum, 10);
  await expect(teams(kit)).toHaveText([/Green team.*20/, /Blue team.*10/]);
  const lanes = screen.getByTestId('track').getByRole('listitem');
  await expect(lanes).toHaveText([/Green team.*20/, /Blue team.*10/]);
  await expectNoScrolling(kit);

  clock.skip(59_000);
  await expect(kit.getByTestId('verdict')).toContainText('Your team wins!');
  await expect(mum.getByTestId('verdict')).toContainText('Green team wins');
  await expect(podium(screen)).toHaveText([/Kit 20/]);
  const missed = screen.getByRole('region', { name: 'Most missed' }).getByRole('listitem');
  await expect(missed).toHaveText([new RegExp(`= ${answer} 1 player`)]);
  await expect(screen.getByText('Mum')).toHaveCount(0);
  await expect(podium(mum)).toHaveText([/Kit 20/]);
  await expectAccessible(mum);
  await expect.poll(() => Promise.all([kit, mum].map(liveScoresOn))).toEqual([[20], [10]]);

  await button(screen, 'Rematch').click();
  await button(screen, 'Change the race').click();
  await screen.getByLabel('Sides').selectOption('All together');
  await expectAccessible(screen);
  await button(screen, 'Save').click();
  await expect(screen.getByText('Get 400 points together.')).toBeVisible();
  await start(clock, [screen, kit, mum]);
  await solve(kit, 10);
  for (const page of [screen, mum]) await expect(page.getByText('10 of 400 points')).toBeVisible();
});
