import { changePassword, deleteAccount, readAccount } from '../src/lib/protocol/account';
import { listIds } from '../src/lib/protocol/sync';
import { PASSWORD } from '../src/testing/server-client';
import { expectAccessible } from './support/accessibility';
import {
  accountWithGames,
  awaitLogin,
  boardRows,
  dialog,
  field,
  fillDialog,
  logIn,
  playerName,
  submitLogin,
  syncStatus,
} from './support/account';
import { playCalculete } from './support/calculete';
import { awaitStartView, button, installApp, openGame, topFive } from './support/play';
import { expect, test } from './support/server-test';

test('a slip in the form gets a sentence beside its field, and what was typed stays', async ({
  page,
  server,
  context,
}) => {
  await server.signUp('Taken');
  await page.goto('/account');
  const slips = [
    ['Log in', 'Taken', 'not the password', 'Password', 'That name and password do not match.'],
    ['Log in', 'Taken', '', 'Password', 'Type your password.'],
    ['Create account', 'TAKEN', PASSWORD, 'Username', 'That name is taken. Choose another.'],
    ['Create account', '', PASSWORD, 'Username', 'Type a name.'],
    ['Create account', 'Free', 'short', 'Password', 'A password needs at least 8 characters.'],
    ['Create account', '<b>', PASSWORD, 'Username', /^A name can have letters/],
  ] as const;
  for (const [action, name, password, beside, sentence] of slips) {
    await submitLogin(page, action, name, password);
    await expect(field(page, beside)).toHaveAccessibleDescription(sentence);
    await expect(field(page, 'Username')).toHaveValue(name);
    await expect(field(page, 'Password')).toHaveValue(password);
  }
  await expectAccessible(page);

  await context.setOffline(true);
  await submitLogin(page, 'Log in', 'Taken');
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached just now.');
});

test('signing up on a sister’s profile asks before it takes her games', async ({ page }) => {
  await openGame(page, '/calculete');
  await playCalculete(page, 3);
  await page.goto('/account');
  await fillDialog(page, 'Change name', { Name: 'Maya' });
  await expect(playerName(page)).toHaveText('Maya');
  await submitLogin(page, 'Create account', 'Tomcat');
  await expect(dialog(page)).toContainText('It was played here as Maya.');
  await page.keyboard.press('Escape');
  await expect(playerName(page)).toHaveText('Tomcat');
  await expect(field(page, 'Recovery code')).toBeVisible();
  await page.goto('/leaderboards');
  await page.getByRole('radio', { name: 'This device' }).check();
  await expect(boardRows(page)).toHaveText([/^1\s+Maya\s+3/]);
});

test('the code from sign-up recovers the account, and name and password can change', async ({
  page,
  newDevice,
}) => {
  await page.goto('/account');
  await submitLogin(page, 'Create account', 'Forgetful');
  const code = await field(page, 'Recovery code').inputValue();
  await expect(syncStatus(page)).toHaveText('Synced');
  await expectAccessible(page);

  const other = await newDevice();
  await other.goto('/account');
  const recovery = { Username: 'forgetful', 'New password': 'a second one' };
  await fillDialog(other, 'Forgot your password?', { ...recovery, 'Recovery code': 'AAAA' });
  await expect(dialog(other)).toContainText('That name and recovery code do not match.');
  await field(other, 'Recovery code').fill(code.toLowerCase());
  await button(other, 'Set password').tap();
  await expect(syncStatus(other)).toHaveText('Synced');
  const nextCode = await field(other, 'Recovery code').inputValue();
  expect(nextCode).not.toBe(code);

  await fillDialog(other, 'New recovery code', { 'Current password': 'a second one' });
  await expect(field(other, 'Recovery code')).not.toHaveValue(nextCode);
  await fillDialog(other, 'Change name', { Name: 'Mindful' });
  await expect(playerName(other)).toHaveText('Mindful');
  const passwords = { 'Current password': 'a second one', 'New password': 'a third one' };
  await fillDialog(other, 'Change password', passwords);
  await expect(other.getByText('Your new password is set.')).toBeVisible();
  await expect(syncStatus(other)).toHaveText('Synced');

  await logIn(page, 'Mindful', 'a third one');
  await expect(playerName(page)).toHaveText('Mindful');

  await button(page, 'Log out everywhere').tap();
  await button(page, 'Log out all devices').tap();
  await expect(dialog(page)).toContainText('Who plays next?');
  await other.reload();
  await expect(syncStatus(other)).toHaveText('Log in to sync');
});

test('a sign-up whose reply is lost logs in at the retry, and a code is offered until one is saved', async ({
  page,
}) => {
  await page.goto('/account?next=/progress');
  await button(page, 'Create account').tap();
  await expect(field(page, 'Password')).toHaveAttribute('autocomplete', 'new-password');
  await page.route('**/sign-up', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await field(page, 'Username').fill('Unheard');
  await field(page, 'Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached just now.');
  await button(page, 'Create account').tap();
  await expect(field(page, 'Recovery code')).toBeVisible();

  await page.reload();
  await expect(button(page, 'Get a recovery code')).toBeVisible();
  await expectAccessible(page);
  await fillDialog(page, 'Get a recovery code', { 'Current password': PASSWORD });
  await button(page, 'I have saved it').tap();
  await expect(field(page, 'Recovery code')).toHaveCount(0);
  await page.reload();
  await expect(syncStatus(page)).toHaveText('Synced');
  await expect(button(page, 'Get a recovery code')).toHaveCount(0);
});

test('after a logout nobody plays as the one who left or as a sibling, and a “no” is remembered', async ({
  page,
  context,
  server,
}) => {
  const [mia] = await Promise.all([server.signUp('Mia'), server.signUp('Noah')]);
  await logIn(page, 'Mia');
  const shortcut = await context.newPage();
  await shortcut.goto('/calculete');
  await awaitStartView(shortcut);
  await button(page, 'Log out').tap();
  await button(page, 'Keep and log out').tap();
  await expect(dialog(page)).toContainText('Who plays next?');
  await page.keyboard.press('Escape');
  await expect(shortcut.getByTestId('player-switch')).toContainText('Guest');
  await shortcut.close();

  await openGame(page, '/calculete');
  await playCalculete(page, 2);
  await expect(page.getByTestId('player-switch')).toContainText('Guest');
  await page.goto('/account');
  await submitLogin(page, 'Log in', 'Mia');
  await button(page, 'No, keep it apart').tap();
  await awaitLogin(page);
  await button(page, 'Switch player').tap();
  await button(page, 'Guest').tap();
  await logIn(page, 'Mia');

  await button(page, 'Switch player').tap();
  await fillDialog(page, 'New player', { 'Your name': 'Noah' });
  await expect(playerName(page)).toHaveText('Noah');
  await logIn(page, 'Noah');
  await button(page, 'Log out').tap();
  await button(page, 'Remove and log out').tap();
  await expect(dialog(page).getByRole('listitem')).toHaveText(['Mia', 'Guest', 'New player']);
  await page.reload();
  await expect(playerName(page)).toHaveText('Guest');
  expect((await server.call(listIds, {}, mia.token)).ids).toEqual([]);
});

test('with an expired token play goes on, and a login uploads everything', async ({
  page,
  server,
}) => {
  const session = await server.signUp('Away');
  // The server is asked, whatever the browser believes of the network.
  await page.addInitScript(() => Object.defineProperty(navigator, 'onLine', { value: false }));
  await logIn(page, 'Away');
  const change = { currentPassword: PASSWORD, password: 'another password' };
  const { token } = await server.call(changePassword, change, session.token);

  await openGame(page, '/calculete');
  await playCalculete(page, 2);
  await page.goto('/');
  await page.getByRole('link', { name: 'Log in to sync 1 game' }).tap();
  await expect(field(page, 'Username')).toHaveValue('Away');
  await submitLogin(page, 'Log in', 'Away', 'another password');
  await awaitLogin(page);
  expect((await server.call(listIds, {}, token)).ids).toHaveLength(1);
});

test('a login asks about a guest’s game, and a logout about games that are not synced @long', async ({
  page,
  server,
  context,
}) => {
  const { token } = await accountWithGames(server, 'Ben', [5000]);
  await installApp(page);
  await openGame(page, '/calculete');
  await playCalculete(page, 1);
  await page.goto('/account');
  await submitLogin(page, 'Log in', 'ben');
  await expect(dialog(page).getByRole('heading')).toHaveText('Add this game to Ben’s account?');
  await button(page, 'Yes, add it').tap();
  await awaitLogin(page);
  expect((await server.call(listIds, {}, token)).ids).toHaveLength(2);

  await context.setOffline(true);
  await page.goto('/calculete');
  await playCalculete(page, 2);
  await page.goto('/account');
  await expect(syncStatus(page)).toHaveText('1 game waiting');
  await button(page, 'Log out').tap();
  await expect(dialog(page)).toContainText('1 game is not synced yet.');
  await button(page, 'Remove and log out').tap();
  await expect(dialog(page)).toContainText('1 game will be lost for good');
  await button(page, 'Cancel').tap();
  await button(page, 'Log out').tap();
  await button(page, 'Keep and log out').tap();
  await expect(dialog(page).getByRole('listitem')).toHaveText(['Ben', 'Guest', 'New player']);
  await expectAccessible(page);
  await button(page, 'Ben').tap();
  await expect(syncStatus(page)).toHaveText('Saved on this device');

  await context.setOffline(false);
  await logIn(page, 'Ben');
  expect((await server.call(listIds, {}, token)).ids).toHaveLength(3);
  // Everything has synced, but the server does not say so now.
  await page.route('**/api/games/ids', (route) => route.abort(), { times: 1 });
  await button(page, 'Log out').tap();
  await button(page, 'Remove and log out').tap();
  await expect(dialog(page)).toContainText('3 games may be lost for good');
  await button(page, 'Cancel').tap();
  await button(page, 'Log out').tap();
  await button(page, 'Remove and log out').tap();
  await expect(playerName(page)).toHaveText('Guest');
  await page.goto('/calculete');
  await expect(page.getByText('Your five best games will show here.')).toBeVisible();
});

test('a player leaves the boards, then deletes the account, and keeps the games', async ({
  page,
  server,
  newDevice,
}) => {
  const { token } = await accountWithGames(server, 'Leaver', [900]);
  const watcher = await newDevice();
  await watcher.goto('/leaderboards');
  const row = boardRows(watcher).filter({ hasText: 'Leaver' });
  await expect(row).toHaveCount(1);

  const board = '/leaderboards?board=calculete/classic-easy';
  await page.goto(board);
  await page.getByRole('link', { name: 'Log in to be listed' }).tap();
  await submitLogin(page, 'Log in', 'Leaver');
  await expect(page).toHaveURL(board);
  await page.goto('/account');
  await expect(syncStatus(page)).toHaveText('Synced');
  await field(page, 'Show me on the boards').uncheck();
  await expect(row).toHaveCount(0);

  await fillDialog(page, 'Delete account', { 'Current password': 'a guess' });
  await expect(field(page, 'Current password')).toHaveAccessibleDescription(/not your password/);
  await field(page, 'Current password').fill(PASSWORD);
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api/account/delete', (route) => held.then(() => route.continue()));
  await button(page, 'Delete for good').tap();
  await expect(dialog(page)).toContainText('Please wait…');
  await expect(button(page, 'Cancel')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeVisible();
  release();
  await expect(page.getByText('Your account is deleted.')).toBeVisible();
  await expect(server.call(readAccount, {}, token)).rejects.toMatchObject({ code: 'account-gone' });
  await page.goto('/calculete');
  await expect(topFive(page)).toHaveCount(1);
});

test('avatar and preferences follow the account to another device, as does its deletion', async ({
  page,
  server,
  newDevice,
}) => {
  const { token } = await server.signUp('Follower');
  await logIn(page, 'Follower');
  await button(page, 'Change avatar').tap();
  await button(page, 'Panda').tap();
  await expect(page.getByRole('region', { name: 'Profile' }).getByAltText('panda')).toBeVisible();
  await page.goto('/settings');
  await field(page, 'Sound').uncheck();
  await expect
    .poll(() => server.call(readAccount, {}, token))
    .toMatchObject({ avatar: 'panda', preferences: { sound: false } });

  const other = await newDevice();
  await logIn(other, 'Follower');
  await expect(other.getByAltText('panda')).toBeVisible();
  await other.goto('/settings');
  await expect(field(other, 'Sound')).not.toBeChecked();

  await server.call(deleteAccount, { currentPassword: PASSWORD }, token);
  await other.goto('/');
  const notice = other.getByText('The account Follower is no longer on the server.');
  await expect(notice).toBeVisible();
  await expectAccessible(other);
  await button(other, 'OK').tap();
  await other.reload();
  await expect(syncStatus(other)).toHaveText('Saved on this device');
  await expect(other.getByRole('link', { name: /^Calculete/ }).first()).toBeVisible();
  await expect(notice).toHaveCount(0);
});

test('where storage is denied, no account is made, and the page says why', async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto('/account');
  await submitLogin(page, 'Create account', 'Nowhere');
  await expect(page.locator('form').getByRole('alert')).toContainText(
    'does not let Pocketwits save',
  );
  expect((await server.signUp('Nowhere')).account.name).toBe('Nowhere');
});
