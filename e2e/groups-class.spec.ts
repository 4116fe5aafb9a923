import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import type { GameRecord } from '../src/lib/engine/record';
import { exportPupil, readRoster } from '../src/lib/protocol/groups';
import { pull, push } from '../src/lib/protocol/sync';
import { DAY } from '../src/lib/stats/days';
import { deviceCode, logInPupil } from '../src/testing/groups';
import { nextLesson } from '../src/testing/lessons';
import { expectAccessible } from './support/accessibility';
import { dialog, submitLogin, syncStatus } from './support/account';
import { playCalculete } from './support/calculete';
import { gate, logInByPictures, tapPictures, tile } from './support/group-device';
import { answerRightly, awaitEnding, question, teaching, typeAnswer } from './support/lesson';
import { button } from './support/play';
import { expect, test } from './support/server-test';

// It is about noon there, so that midnight never falls within the test.
const HOURS_EAST = 12 - new Date().getUTCHours();
test.use({ timezoneId: `Etc/GMT${HOURS_EAST > 0 ? '-' : '+'}${Math.abs(HOURS_EAST)}` });

const NAMES = `Ada Ben Cara Dev Eli Fay Gus Hana Ivo Jo Kai Leo Mia Noor Omar Pia Quin Rosa Sam Tia
  Uma Vic Wen Xia Yara Zak Zoe Zuri`.split(/\s+/);

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const row = (page: Page, name: string) => page.getByRole('row', { name: new RegExp(`^${name} `) });
const roundsOf = (games: GameRecord[]) => games.flatMap(({ result }) => result.rounds);
const dateOf = (at: number) => new Date(at + HOURS_EAST * 3_600_000).toISOString().slice(0, 10);

test('a class is set three tables, and its report agrees with the games @long', async ({
  page: teacher,
  newDevice,
  server,
}) => {
  const now = Date.now();
  const { token } = await server.signUp('Class teacher');
  await teacher.goto('/account?next=/groups');
  await submitLogin(teacher, 'Log in', 'Class teacher');
  await button(teacher, 'New class').tap();
  await dialog(teacher).getByLabel('Name', { exact: true }).fill('Year 4');
  await button(teacher, 'Create').tap();
  await teacher.getByLabel('Names', { exact: true }).fill(NAMES.join('\n'));
  await button(teacher, 'Add 28 pupils').tap();
  await expect(teacher.locator('code')).toHaveCount(28);
  await teacher.evaluate(() => (window.print = () => void (document.body.dataset.printed = 'yes')));
  await button(teacher, 'Print').tap();
  await expect(teacher.locator('body')).toHaveAttribute('data-printed', 'yes');

  const groupId = new URL(teacher.url()).searchParams.get('id') ?? '';
  const { pupils } = await server.call(readRoster, { id: groupId }, token);
  expect(pupils.map(({ name }) => name)).toEqual(NAMES);
  await expect(teacher.locator('code')).toHaveText(pupils.map(({ cardCode }) => cardCode));
  const games = new Map<string, GameRecord[]>(NAMES.map((name) => [name, []]));

  // Pupil n has practised the sevens on each of the n % 5 days before today. The last four never sync.
  await Promise.all(
    pupils.slice(1, 24).map(async (pupil, index) => {
      const own = games.get(pupil.name) ?? [];
      for (let daysAgo = (index + 1) % 5; daysAgo > 0; daysAgo--) {
        const startedAt = now - daysAgo * DAY;
        own.push(
          nextLesson(own, Math.floor(startedAt / DAY), {
            ...{ stage: 'times-7', startedAt, utcOffset: HOURS_EAST * 60, pace: 2500 },
            knows: ({ problem, number }) => problem.left * problem.right !== 56 || number % 2 > 0,
          }),
        );
      }
      const session = await logInPupil(server, pupil);
      if (own.length > 0) await server.call(push, { games: own }, session.token);
      await server.call(pull, { cursor: 0 }, session.token);
    }),
  );

  await teacher.goto(`/group?id=${groupId}`);
  await link(teacher, 'Set work').tap();
  await button(teacher, 'Set work').tap();
  await expect(teacher.getByRole('alert')).toHaveText('Pick at least one stage.');
  for (const table of [6, 7, 8]) await teacher.getByLabel(`The ${table} times table`).check();
  await teacher.getByRole('radio', { name: '3', exact: true }).check();
  await expectAccessible(teacher);
  await button(teacher, 'Set work').tap();
  await expect(teacher.getByTestId('work')).toContainText(/Tables 6, 7 and 8.*0 of 28/s);

  const ada = await newDevice();
  await ada.clock.install();
  await ada.goto(`/account#card=${pupils[0].cardCode}`);
  await expect(ada.getByRole('heading', { name: 'Tables 6, 7 and 8' })).toBeVisible();
  await link(ada, 'Learn').tap();
  await expect(link(ada, /^Tables 6, 7 and 8/)).toContainText('Today · 3 minutes');
  await link(ada, /^Play$/).tap();
  await ada.getByTestId('today').tap();
  await expect(question(ada)).toContainText('6');
  await answerRightly(ada, 0, () => teaching(ada).isHidden());
  await typeAnswer(ada, 1);
  await answerRightly(ada, 15_000);
  await awaitEnding(ada);
  await link(ada, 'Done').tap();
  await expect(ada.getByText('Done for today!')).toBeVisible();
  await expect(syncStatus(ada)).toHaveText('Synced');
  await ada.goto(`/group?id=${groupId}`);
  await expect(ada.getByRole('region', { name: 'Most days' }).getByRole('listitem')).toHaveCount(5);
  await expect(ada.getByRole('table')).toHaveCount(0);
  await expectAccessible(ada);
  const played = await server.call(exportPupil, { groupId, pupilId: pupils[0].id }, token);
  games.set('Ada', played.games as GameRecord[]);

  const [, ben, cara] = pupils;
  const tablet = await newDevice();
  const chip = tablet.getByTestId('profile-chip');
  await tablet.clock.install();
  await tablet.goto(`/groups#${await deviceCode(server, groupId, token)}`);
  await button(tablet, 'Make it a group device').tap();
  await expect(tile(tablet, 'Zuri')).toBeVisible();
  await expectAccessible(tablet);
  await tile(tablet, 'Ben').tap();
  await tapPictures(tablet, [...ben.pictures].reverse());
  await expect(gate(tablet).getByRole('alert')).toContainText('not your pictures');
  await expectAccessible(tablet);
  await tapPictures(tablet, ben.pictures);
  await expect(chip).toHaveText('Ben');
  await tablet.goto('/calculete');
  await chip.tap();
  await logInByPictures(tablet, cara);
  await playCalculete(tablet, 2);

  await tablet.context().setOffline(true);
  await tablet.clock.fastForward(10 * 60_000);
  await logInByPictures(tablet, ben);
  await button(tablet, 'Return to start').tap();
  await playCalculete(tablet, 3);
  await tablet.context().setOffline(false);
  for (const { id: pupilId, name } of [ben, cara]) {
    const stored = async () => (await server.call(exportPupil, { groupId, pupilId }, token)).games;
    await expect.poll(stored).toHaveLength((games.get(name)?.length ?? 0) + 1);
    games.set(name, (await stored()) as GameRecord[]);
  }

  await button(teacher, 'Refresh').tap();
  await teacher.getByText('1 of 28 have done it').tap();
  await expect(teacher.getByTestId('work').getByRole('listitem')).toContainText([
    /Ada.*1 of 1 day/s,
    /Ben.*Not done/s,
    /Zuri.*Not synced yet/s,
  ]);
  await expectAccessible(teacher);

  await link(teacher, 'Report').tap();
  const headline = teacher.getByTestId('headline');
  await expect(headline).toContainText('3 of 28 practised today. 4 have not synced yet.');
  await expect(row(teacher, 'Zuri')).toContainText('Never synced');
  await expect(row(teacher, 'Zuri').locator('[data-state=unknown]')).toHaveCount(7);
  const dots = await teacher
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((each) => each.querySelectorAll('[data-state=practised]').length),
    );
  expect(dots).toEqual(NAMES.map((name) => games.get(name)?.length));

  const lastTen = [...games.values()].flatMap((own) =>
    roundsOf(own)
      .filter(({ subject }) => /^(7 × 8|8 × 7)$|^(7|8) × \? = 56$/.test(subject))
      .slice(-10),
  );
  const wrong = lastTen.filter(({ right }) => !right).length;
  await expect(teacher.getByTestId('most-missed').getByRole('listitem').first()).toHaveText(
    `7 × 8 = 56 ${wrong} of ${lastTen.length} wrong`,
  );
  await expectAccessible(teacher);

  const [file] = await Promise.all([
    teacher.waitForEvent('download'),
    button(teacher, 'Export CSV').tap(),
  ]);
  const options = { header: true, skipEmptyLines: true, dynamicTyping: true };
  const { data } = Papa.parse(readFileSync(await file.path(), 'utf8'), options);
  expect(data).toMatchObject(
    [...games].map(([Name, own], index) => ({
      Name,
      'Answers in four weeks': index < 24 ? roundsOf(own).length : null,
      'Right in four weeks': index < 24 ? roundsOf(own).filter(({ right }) => right).length : null,
      ...Object.fromEntries(
        own.map((game) => [
          `Minutes on ${dateOf(game.startedAt)}`,
          Math.round(game.duration / 60_000),
        ]),
      ),
    })),
  );

  // A fact is known after quick right answers on three days, and Eli's 7 × 8 keeps slipping.
  const eliKnows = await row(teacher, 'Eli').getByRole('cell').nth(2).innerText();
  await link(teacher, /^Eli /).tap();
  await expect(teacher.getByTestId('lessons').getByRole('listitem')).toHaveCount(4);
  await expect(teacher.getByRole('button', { name: '7 × 8 = 56: Learning' })).toBeVisible();
  await expect(teacher.getByRole('button', { name: /^7 × .*: Known$/ })).toHaveCount(+eliKnows);
  await expectAccessible(teacher);
  await teacher.goBack();

  await teacher.route('**/api/**', (route) => route.abort());
  await teacher.reload();
  await expect(teacher.getByTestId('age')).toContainText(
    'The server did not answer. As it stood on',
  );
  await expect(headline).toContainText('3 of 28');
  await teacher.unrouteAll();

  await link(teacher, /^Work$/).tap();
  await button(teacher, 'Remove').tap();
  await dialog(teacher).getByRole('button', { name: 'Remove' }).tap();
  await expect(teacher.getByText('No work is set')).toBeVisible();
});
