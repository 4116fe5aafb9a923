import type { Page } from '@playwright/test';
import { encode } from '../../src/lib/play/sharing/code';
import { createLink, editGroup } from '../../src/lib/protocol/groups';
import { push } from '../../src/lib/protocol/sync';
import { dailyRecord } from '../../src/testing/daily';
import { deviceCode, logInPupil, makeClass } from '../../src/testing/groups';
import { Racer } from '../../src/testing/rooms-client';
import { SAMPLES } from '../../src/testing/samples';
import { PASSWORD } from '../../src/testing/server-client';
import { offScreen, openDetails, openGame, skipCountdown, startGame } from '../support/play';
import { plantGames, sampleGame } from '../support/history';
import { lessonHistory } from '../support/lesson-history';
import { answerRightly, awaitEnding, placeAtTheStart } from '../support/lesson';
import { question, teaching, typeAnswer } from '../support/lesson';
import { expect, test } from '../support/server-test';
import { expectTranslated, faultsOf } from './faults';
import { worded } from './walk-language';

const button = (page: Page, name: string) =>
  page.getByRole('button', { name: worded(name), exact: true });
const field = (page: Page, label: string) => page.getByLabel(worded(label), { exact: true });

async function visit(page: Page, url: string) {
  await page.goto(url);
  await expectTranslated(page);
}

async function press(page: Page, name: string) {
  await button(page, name).last().click();
  await expectTranslated(page, name);
}

/** Opens each dialog by its button, and closes it again. */
async function openDialogs(page: Page, names: string[]) {
  for (const name of names) {
    await button(page, name).last().click();
    await page.locator('dialog[open]').first().waitFor();
    await expectTranslated(page, name);
    await page.keyboard.press('Escape');
  }
}

async function logIn(page: Page, name: string, password = PASSWORD) {
  await page.goto('/account');
  await field(page, 'Username').fill(name);
  await field(page, 'Password').fill(password);
  await button(page, 'Log in').click();
}

test('the check itself finds English and an overflow', async ({ page }) => {
  await visit(page, '/privacy');
  await page.evaluate(() => {
    const key = Object.assign(document.createElement('button'), { textContent: 'Play again' });
    key.style.cssText = 'width: 9px; white-space: nowrap';
    document.body.append(key);
  });
  expect(await faultsOf(page)).toEqual(
    expect.arrayContaining(['untranslated button: Play again', expect.stringMatching(/^overflow/)]),
  );
});

test('a guest’s pages', async ({ page }) => {
  const pages = ['/room', '/room?id=12345678', '/leaderboards', '/progress', '/admin'];
  const more = ['/privacy', '/settings', '/embed/calculete', '/404', '/challenge#cut-short'];
  for (const url of [...pages, ...more, '/challenge#daily']) await visit(page, url);
  await visit(page, '/lobby');
  await openDialogs(page, ['Paste a link or code']);
  await visit(page, '/');
  await openDialogs(page, ['Install']);
  await page.getByTestId('profile-chip').click();
  await expectTranslated(page, 'who is playing');

  const deal = { game: 'numbernauts', version: 1, settings: { mode: 'classic' }, seed: 'long' };
  await visit(page, `/challenge#${encode({ deal, name: 'Zza', claim: { score: 90, stats: {} } })}`);

  await logIn(page, 'Zznobody', 'not this one');
  await expect(page.locator('[aria-invalid=true], [role=alert]:not(:empty)').first()).toBeVisible();
  await expectTranslated(page, 'a refusal from the server');
  await openDialogs(page, ['Change name', 'Remove from this device']);
  await field(page, 'Username').fill('Zznew');
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Create account').click();
  await expect(button(page, 'I have saved it')).toBeVisible();
  await expectTranslated(page, 'the recovery code');
});

test('a rivalry, from its first round to its end', async ({ page }) => {
  async function playToTheEnd() {
    await startGame(page);
    await page.clock.fastForward(60_000);
    await page.clock.resume();
    await expect(page.getByTestId('tally-line')).toBeVisible();
    await expect(page.locator('[inert]')).toHaveCount(0);
    await expectTranslated(page, 'a round’s result');
  }
  const settings = { mode: 'classic', level: 'easy' };
  const deal = { game: 'calculete', version: 1, settings, seed: 'rival' };
  const from = { key: 'zzzzzzzz', avatar: 'cat' };
  const code = encode({ deal, name: 'Zza', claim: { score: 0, stats: {} }, from });
  await openGame(page, `/challenge#${code}`);
  await playToTheEnd();
  for (const url of ['/', '/lobby']) {
    await page.goto(url);
    await expect(page.getByTestId('rival')).toBeVisible();
    await expectTranslated(page, 'the rival’s row');
  }
  await page.getByTestId('rival').click();
  await field(page, 'Fair rivalry').check();
  await expectTranslated(page, 'a fair round');
  await playToTheEnd();
  await button(page, 'Send back').click();
  const link = await field(page, 'Challenge link').inputValue();
  await expectTranslated(page, 'Send back');
  await page.keyboard.press('Escape');
  await press(page, 'Return to start');
  await press(page, 'End rivalry');
  await press(page, 'End rivalry');
  for (const url of [link, '/challenge#rival-nobody']) {
    await page.goto(url);
    await expect(page.getByRole('link', { name: worded('Pick a game') })).toBeVisible();
    await expectTranslated(page, 'someone else’s rivalry');
  }
});

test('Learn’s path, map, avatars and printed pages', async ({ page }) => {
  await visit(page, '/learn');
  await plantGames(page, lessonHistory(Date.now(), [3, 2, 1, 0]));
  await page.goto('/');
  await expect(page.getByTestId('streak')).toBeVisible();
  await expectTranslated(page, 'Today, done');
  await press(page, 'Put today’s lesson away');

  await visit(page, '/learn');
  for (const part of await page.getByRole('radio').all()) {
    await part.click();
    await expectTranslated(page, 'a part of the path');
  }
  await page.getByRole('link', { name: worded('Fact map') }).click();
  await page.getByRole('grid').getByRole('button').first().click();
  await expectTranslated(page, 'the fact map');
  await page.getByTestId('stars').click();
  await expectTranslated(page, 'the avatars');
  for (const sheet of ['worksheet', 'map', 'certificate']) {
    await page.goto(`/print?sheet=${sheet}&part=adding`);
    await expect(button(page, 'Print')).toBeEnabled();
    await expectTranslated(page);
  }
});

test('the daily game, done, late and in its archive', async ({ page }) => {
  await page.clock.install({ time: '2026-12-25T17:00' });
  await visit(page, '/challenge#daily-2026-12-24');
  const late = dailyRecord('2026-12-22', { startedAt: Date.parse('2026-12-24') });
  await plantGames(page, [dailyRecord('2026-12-25'), late]);
  await page.goto('/');
  await page.getByTestId('daily-card').locator('.title small').waitFor();
  await expectTranslated(page, 'the daily game, done');
  await page.getByTestId('daily-card').click();
  await expect(page.getByTestId('daily-place')).not.toBeEmpty();
  await press(page, 'Copy result');
  await page.getByRole('link', { name: worded('Past days') }).click();
  await page.getByText(worded('played late')).waitFor();
  await expectTranslated(page, 'the archive');
  await page.getByText(worded('played late')).click();
  await expect(page.getByTestId('daily-result')).toBeVisible();
  await expectTranslated(page, 'a late game');
  for (const day of ['2026-12-26', '2026-02-30', '1999-01-01']) {
    await page.goto('/privacy');
    await page.goto(`/challenge#daily-${day}`);
    await page.getByRole('link', { name: worded('Pick a game') }).waitFor();
    await expectTranslated(page, day);
  }
});

const GAMES = [
  '/calculete?mode=custom',
  '/calculete?mode=bonus',
  '/practice',
  '/tables-check',
  '/math-race?level=custom',
  '/math-race?level=sprint',
  '/math-race?level=ranges&missing=true&negatives=true&firstFrom=-50',
  '/numbernauts?mode=arcade',
  '/numbernauts?mode=versus',
  '/numbernauts?mode=equals',
  '/numbernauts?mode=from-level&run=classic&level=3',
  '/cognizance?size=hard',
  '/cognizance?size=medium&cards=sums',
  '/smartipants?cues=position,colour,image,audio,side&n=1',
];

for (const url of GAMES) {
  test(`${url} at its start, playing, paused and finished`, async ({ page }) => {
    await openGame(page, url);
    await expectTranslated(page);
    await openDialogs(page, ['How to play']);
    await startGame(page, { countdown: false });
    if (url.startsWith('/smartipants')) {
      await page.clock.resume();
      await expect(button(page, 'Next')).toBeVisible();
      await expectTranslated(page, 'the guide');
      await press(page, 'Skip the guide');
      await button(page, 'Yes, start').click();
    }
    await page.clock.fastForward(7000);
    await page.keyboard.type(url.startsWith('/math-race') ? '9999\n' : '1af ');
    await page.clock.runFor(200);
    await expectTranslated(page, 'playing');
    expect.soft(await page.evaluate(offScreen)).toEqual([]);
    await page.keyboard.press('Escape');
    await page.clock.resume();
    await expect(button(page, 'Resume')).toBeVisible();
    await expectTranslated(page, 'paused');
    await button(page, 'End game').click();
    await expect(button(page, 'Play again')).toBeVisible();
    await expect(page.locator('[inert]')).toHaveCount(0);
    await expectTranslated(page, 'the result');
    if (await page.getByTestId('details').count()) {
      await openDetails(page);
      await expectTranslated(page, 'its details');
    }
    if (url === GAMES[0]) await openDialogs(page, ['Challenge', 'Not my game']);
  });
}

test('a lesson, from its placement to its end', async ({ page }) => {
  await page.clock.install();
  await page.goto('/lesson');
  const adding = page.getByRole('button', { name: '2 + 1' });
  await expect(adding).toBeVisible();
  await expectTranslated(page, 'where to start');
  await adding.click();
  await expect(question(page)).toBeVisible();
  await expectTranslated(page, 'placement');
  await placeAtTheStart(page);
  await expectTranslated(page, 'the place');
  await button(page, 'Start').click();
  await expect(question(page)).toBeVisible();
  await answerRightly(page, 0, async () => !(await teaching(page).isVisible()));
  await typeAnswer(page, 99);
  await expect(teaching(page)).toBeVisible();
  await expectTranslated(page, 'a taught miss');
  expect.soft(await page.evaluate(offScreen)).toEqual([]);
  await answerRightly(page, 20_000);
  await awaitEnding(page);
  await expectTranslated(page, 'the end');
  await page.reload();
  await expect(button(page, 'Start')).toBeVisible();
  await expectTranslated(page, 'the start view');
  await page.goto('/lesson?fix=6×9');
  await expect(teaching(page)).toBeVisible();
  await expectTranslated(page, 'an array');
});

for (const mode of ['self-paced', 'squares', 'reversed', 'arithmetic']) {
  test(`Smartipants, ${mode}, from its start to its details`, async ({ page }) => {
    await openGame(page, `/smartipants?mode=${mode}&cues=position,colour&operators=-&n=1`);
    await expect(page.getByTestId('day')).toBeVisible();
    await expectTranslated(page);
    await startGame(page, { countdown: false });
    await expect(button(page, 'Start the game')).toBeVisible();
    await expectTranslated(page, 'its guide');
    await button(page, 'Start the game').click();
    await skipCountdown(page);
    for (const keys of ['\n', '1\n']) {
      await page.keyboard.type(keys);
      await page.clock.runFor(3100);
    }
    await expectTranslated(page, 'playing');
    expect.soft(await page.evaluate(offScreen)).toEqual([]);
    await page.keyboard.press('Escape');
    await page.clock.resume();
    await button(page, 'End game').click();
    await openDetails(page);
    await expectTranslated(page, 'the result');
    await page.getByTestId('day').click();
    await expectTranslated(page, 'today');
  });
}

test('an admin with a history of every game', async ({ page, server }) => {
  const { token } = await server.signUp('Zzadmin');
  await server.command('admin', 'Zzadmin');
  const games = Object.keys(SAMPLES).map((game) => sampleGame(game, 'text'));
  await server.call(push, { games }, token);
  await logIn(page, 'Zzadmin');
  await page.waitForURL(/lobby/);
  await visit(page, '/account');
  await expect(page.getByTestId('sync-status')).toHaveText(worded('Synced'));
  await openDialogs(page, ['Change password', 'Log out', 'Delete account']);
  for (const url of ['/', '/leaderboards?board=smartipants/colour-audio']) await visit(page, url);

  await visit(page, '/admin');
  await field(page, 'Username').fill('Zzadmin');
  await press(page, 'Find player');

  await visit(page, '/progress');
  const history = page.getByRole('region', { name: worded('History') }).getByRole('listitem');
  await button(page, 'Show more').click();
  await expect(history).toHaveCount(games.length);
  for (const index of games.keys()) {
    await history.nth(index).getByRole('button').click();
    await expectTranslated(page, 'a game in the history');
    if (index === 0) {
      await press(page, 'Watch again');
      await page.goBack();
    }
    await page.goBack();
  }
  for (const game of Object.keys(SAMPLES)) await visit(page, `/progress?game=${game}`);
});

test('a class, from its list to its group device', async ({ page, server }) => {
  const { token } = await server.signUp('Zzteacher');
  const { groupId, pupils } = await makeClass(server, token, ['Zzada', 'Zzben']);
  await server.call(editGroup, { groupId, name: 'Zzclass', boards: true }, token);
  const session = await logInPupil(server, pupils[0]);
  await server.call(push, { games: [sampleGame('practice', 'class')] }, session.token);
  const { link } = await server.call(createLink, { groupId, kind: 'member' }, token);
  await visit(page, `/groups#${link.code}`);

  await logIn(page, 'Zzteacher');
  await page.waitForURL(/lobby/);
  await page.goto('/groups');
  await openDialogs(page, ['New class']);
  const views = {
    groups: ['view=add', 'view=cards', ''],
    group: ['', `pupil=${pupils[0].id}`, 'view=set', 'view=work', 'view=races', 'view=boards'],
  };
  for (const [path, queries] of Object.entries(views)) {
    for (const query of queries) {
      await page.goto(`/${path}?id=${groupId}&${query}`, { waitUntil: 'networkidle' });
      await expectTranslated(page);
    }
  }
  await page.goto(`/groups?id=${groupId}`);
  await openDialogs(page, ['Delete class']);
  await page.getByRole('button', { name: 'Zzada' }).click();
  await expectTranslated(page, 'a pupil');

  await page.goto(`/groups#${await deviceCode(server, groupId, token)}`);
  await press(page, 'Make it a group device');
  await page.getByTestId('gate').getByRole('button', { name: 'Zzben' }).click();
  await expectTranslated(page, 'the pictures');
});

test('a room, from its lobby to its podium', async ({ page, server }) => {
  await visit(page, '/lobby');
  await field(page, 'Your name').fill('Zzhost');
  await button(page, 'Create room').click();
  const code = (await page.getByTestId('room-code').innerText()).replace(/\D/g, '');
  const rival = new Racer(server.url, code, 'Zzrival');
  await rival.join();
  await expectTranslated(page, 'waiting');
  await button(page, 'Start').click();
  await rival.next('new-problem');
  await rival.solve(2);
  await expectTranslated(page, 'racing');
  await press(page, 'Room menu');
  await button(page, 'End game').click();
  await expect(button(page, 'Rematch')).toBeVisible();
  await expectTranslated(page, 'the podium');
  rival.socket.close();
});
