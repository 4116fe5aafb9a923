import { expectAccessible } from './support/accessibility';
import { boardRows, dialog, field, fillDialog, playerName } from './support/account';
import { playCalculete } from './support/calculete';
import { findPairs } from './support/cognizance';
import { awaitResult, button, freezeClock, openGame, startGame, topFive } from './support/play';
import { expect, test } from './support/static-test';

test('on a static host, accounts and boards say calmly that they need a server', async ({
  page,
}) => {
  await page.goto('/account');
  await expect(page.getByText('Accounts and rooms need a server')).toBeVisible();
  await expect(field(page, 'Username')).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.goto('/leaderboards');
  await expect(page.getByRole('radio', { name: 'This device' })).toBeChecked();
  await page.getByRole('radio', { name: 'Everyone' }).check();
  await expect(page.getByText('Boards for everyone need a server')).toBeVisible();
});

test('two children share a device, and neither can wipe the other’s games by a slip', async ({
  page,
  context,
}) => {
  const chip = page.getByTestId('profile-chip');
  await openGame(page, '/calculete');
  await playCalculete(page, 3);
  await page.goto('/account');
  await fillDialog(page, 'Change name', { Name: 'Mia' });
  await expect(playerName(page)).toHaveText('Mia');

  await page.goto('/');
  const best = page.getByRole('link', { name: /^Calculete/ }).first();
  await expect(best).toContainText('3');
  await chip.tap();
  await fillDialog(page, 'New player', { 'Your name': 'Leo' });
  await expect(chip).toContainText('Leo');
  await expect(best).not.toContainText('3');
  await chip.tap();
  await expectAccessible(page);
  await button(page, 'Mia').tap();
  await expect(best).toContainText('3');

  const launch = await context.newPage();
  await launch.goto('/');
  await expect(dialog(launch)).toContainText('Who is playing?');
  await button(launch, 'Leo').tap();
  await launch.goto('/calculete');
  await playCalculete(launch, 1);
  await launch.goto('/leaderboards');
  await expect(boardRows(launch)).toHaveText([/^1\s+Mia\s+3/, /^2\s+Leo\s+you\s+1/]);

  await page.reload();
  await expect(chip).toContainText('Mia');
  await expect(dialog(page)).toHaveCount(0);

  await launch.goto('/account');
  await expect(playerName(launch)).toHaveText('Leo');
  await fillDialog(launch, 'Change name', { Name: 'MIA' });
  await expect(dialog(launch)).toContainText('Another player here has that name.');
  await button(launch, 'Cancel').tap();
  await button(launch, 'Remove from this device').tap();
  await expect(dialog(launch)).toContainText('1 game will be lost for good');
  await button(launch, 'Remove').tap();
  await expect(dialog(launch)).toContainText('That is not “Leo”. Nothing has changed.');
  await field(launch, 'Type “Leo” to confirm').fill('leo');
  await button(launch, 'Remove').tap();
  await expect(dialog(launch)).toContainText('Who plays next?');
  await button(launch, 'Mia').tap();
  await expect(playerName(launch)).toHaveText('Mia');
  await launch.goto('/leaderboards');
  await expect(boardRows(launch)).toHaveText([/^1\s+Mia\s+you\s+3/]);
});

test('a guest who adds a name on the board keeps the earlier games, and the running one', async ({
  page,
}) => {
  await openGame(page, '/calculete');
  await playCalculete(page, 3);
  await page.goto('/cognizance');
  await startGame(page);
  await page.clock.fastForward(20_000);
  await page.clock.resume();
  await button(page, 'Add your name').tap();
  await field(page, 'Your name').fill('Sam');
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toContainText('Did you play the game from before?');
  await button(page, 'Yes, that was me').tap();
  await expect(page.getByTestId('player-line')).toContainText('Sam is playing');
  await expect(page.getByTestId('timer')).not.toHaveText(/^0:[01]/);
  await page.goto('/leaderboards');
  await expect(boardRows(page)).toHaveText([/^1\s+Sam\s+you\s+3/]);
});

test('a double tap on a player does not open the game under the dialog', async ({ page }) => {
  await page.goto('/');
  await page.getByTestId('profile-chip').tap();
  const guest = dialog(page).getByRole('button', { name: 'Guest' });
  await guest.tap({ trial: true });
  const { x, y, width, height } = await guest.boundingBox();
  const spot = [x + width / 2, y + height / 2] as const;
  const isOnLink = () =>
    page.evaluate((at) => !!document.elementFromPoint(...at).closest('a'), spot);
  // Holds the moment between the two taps, however slow the machine is.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.touchscreen.tap(...spot);
  await expect(dialog(page)).toHaveCount(0);
  expect(await isOnLink()).toBe(false);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect.poll(isOnLink).toBe(true);
});

test('a removed player leaves no best and no room name to the next one', async ({ page }) => {
  const copies = () => page.evaluate(() => JSON.stringify(localStorage));
  await openGame(page, '/calculete');
  await playCalculete(page, 3);
  await page.goto('/room?id=12345678');
  await field(page, 'Your name').fill('Zanzibar');
  await button(page, 'Join').tap();
  await page.goto('/');
  await expect.poll(copies).toMatch(/tile\.calculete/);
  expect(await copies()).toContain('Zanzibar');

  await page.goto('/account');
  await button(page, 'Remove from this device').tap();
  await dialog(page).getByRole('textbox').fill('Guest');
  await button(page, 'Remove').tap();
  await expect(dialog(page)).toHaveCount(0);
  expect(await copies()).not.toMatch(/Zanzibar|tile\./);
});

test('the line on Cognizance’s board takes a name, and switches the player in place', async ({
  page,
}) => {
  const line = page.getByTestId('player-line');
  async function typeName(opener: string, name: string) {
    await button(page, opener).tap();
    await field(page, 'Your name').fill(name);
    await page.keyboard.press('Enter');
  }
  await openGame(page, '/cognizance');
  await page.getByTestId('play').tap();
  await expect(line).toContainText('Nobody is logged in.');
  await typeName('Add your name', '?');
  await expect(field(page, 'Your name')).toHaveAccessibleDescription(/^A name can have letters/);
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toHaveCount(0);

  await typeName('Add your name', 'Mia');
  await expect(line).toContainText('Mia is playing, not logged in.');
  await typeName('Change player', 'Leo');
  await expect(line).toContainText('Leo is playing');
  await typeName('Change player', 'mia');
  await expect(line).toContainText('Mia is playing');

  await freezeClock(page);
  await page.clock.runFor(3000);
  await findPairs(page);
  await awaitResult(page);
  await expect(topFive(page)).toHaveCount(1);
  await button(page, 'Play again').tap();
  await expect(page.getByTestId('countdown')).toBeVisible();
  await page.goto('/');
  await page.getByTestId('profile-chip').tap();
  await expect(dialog(page).getByRole('listitem')).toHaveText(['Mia', 'Leo', 'New player']);
});
