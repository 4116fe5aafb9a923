import type { Page } from '@playwright/test';
import { push } from '../src/lib/protocol/sync';
import { logInPupil, makeClass } from '../src/testing/groups';
import { nextLesson } from '../src/testing/lessons';
import { expectAccessible } from './support/accessibility';
import { submitLogin, syncStatus } from './support/account';
import { rightAnswer, typeNumber } from './support/math-race';
import { button } from './support/play';
import { expect, podium, seats, start, test } from './support/rooms';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const items = (page: Page, name: string) => page.getByRole('list', { name }).getByRole('listitem');

async function solve(page: Page, reaching: number) {
  await typeNumber(page, await rightAnswer(page), { byKeyboard: true });
  await expect(page.getByTestId('score')).toHaveText(String(reaching));
}

test('a class joins a fair race of teams from Home, and its misses reach the report @long', async ({
  device,
  server,
  clock,
}) => {
  const { token } = await server.signUp('Race teacher');
  const { groupId, pupils } = await makeClass(server, token, ['Mia', 'Noah', 'Omar']);
  const lesson = nextLesson([], 20_000, {
    stage: 'times-7',
    knows: ({ problem, number }) => problem.left * problem.right !== 56 || number % 2 > 0,
  });
  await server.call(push, { games: [lesson] }, (await logInPupil(server, pupils[2])).token);

  const devices = await Promise.all([device(), device(), device()]);
  const [teacher, mia, noah] = devices.map(({ page }) => page);
  await mia.goto(`/account#card=${pupils[0].cardCode}`);
  await expect(syncStatus(mia)).toHaveText('Synced');
  await teacher.goto(`/account?${new URLSearchParams({ next: `/group?id=${groupId}` })}`);
  await submitLogin(teacher, 'Log in', 'Race teacher');
  await expect(link(teacher, 'Race these facts')).toBeVisible(); //SHOT teacher report
  await link(teacher, 'Race these facts').tap();
  const facts = teacher.getByRole('region', { name: 'The facts' }).getByRole('listitem');
  await expect(facts).toHaveCount(6);
  await expect(facts.first()).toHaveText('7 × 8');
  await teacher.getByLabel('Sides').selectOption('2 teams');
  await expectAccessible(teacher); //SHOT teacher form
  await expect(link(mia, 'Join')).toHaveCount(0);
  await button(teacher, 'Open the race').tap();

  await expect(mia.getByRole('heading', { name: 'Race with Year 4' })).toBeVisible();
  await expectAccessible(mia); //SHOT mia home
  await link(mia, 'Join').tap();
  await expect(seats(teacher)).toHaveText([/Mia/]);
  await noah.goto(`/account#card=${pupils[1].cardCode}`);
  await link(noah, 'Join').tap();
  await expect(seats(teacher)).toHaveText([/Mia.*Green team/, /Noah.*Blue team/]);
  await expect(teacher.getByText('chosen facts, 1 minute, 2 teams')).toBeVisible();
  await button(teacher, 'Change the race').tap(); //SHOT teacher dialog
  await teacher.getByLabel('Fair race').check();
  await button(teacher, 'Save').tap();
  await mia.getByLabel('Your level').selectOption('Adding to 10');
  await noah.getByLabel('Your level').selectOption('Times 2, 5 and 10');
  await expect(teacher.getByText('no level yet')).toHaveCount(0);
  await noah.reload();
  await expect(noah.getByLabel('Your level')).toHaveValue('first-tables'); //SHOT noah wait
  await expectAccessible(teacher); //SHOT teacher wait

  await start(clock, [teacher, mia, noah]);
  await expect(noah.getByTestId('question')).toContainText('×');
  await expect(mia.getByTestId('question')).toContainText('+');
  const missed = new RegExp(`\\+ \\d = ${await rightAnswer(mia)} 1 `);
  await typeNumber(mia, 0, { byKeyboard: true });
  await mia.keyboard.press('Enter');
  await solve(mia, 10);
  await solve(mia, 20);
  await solve(noah, 10);
  await expect(teacher.getByTestId('track').getByRole('listitem')).toHaveText([
    /Green team.*20/,
    /Blue team.*10/,
  ]);
  clock.skip(60_000);
  await expect(mia.getByTestId('verdict')).toContainText('Your team wins!');
  await expect(podium(teacher)).toHaveText([/Mia 20/]);
  await expect(teacher.getByText('Noah')).toHaveCount(0); //SHOT teacher result
  expect(await mia.evaluate(() => JSON.stringify(localStorage))).not.toContain('Noah');

  await link(teacher, 'See it in the report').tap();
  await expect(items(teacher, 'Teams')).toHaveText([/Green team.*20/, /Blue team.*10/]);
  await expect(items(teacher, 'Most missed')).toHaveText([missed]);
  await teacher.getByText('Scores').tap();
  await expect(items(teacher, 'Scores')).toHaveText([/Mia.*2 right, 1 wrong 20/s, /Noah.*10/s]);
  await expectAccessible(teacher); //SHOT teacher races
  await link(teacher, 'Report').tap();
  await expect(teacher.getByTestId('most-missed')).toContainText(missed);
});
