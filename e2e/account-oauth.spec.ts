import { expect, test } from '@playwright/test';
import { startTestProvider } from '../src/testing/server-oauth';
import { dialog, field, fillDialog, playerName, syncStatus } from './support/account';
import { button } from './support/play';
import { startServer } from './support/server';

test('a provider logs in by redirect, and a new player picks a username @long', async ({
  page,
  context,
}) => {
  const provider = await startTestProvider();
  const server = await startServer(provider.env);
  try {
    await server.whenUp();
    await server.signUp('Taken');
    const visit = async (answer: string) => {
      await button(page, 'Continue with Local provider').tap();
      await button(page, answer).tap();
    };

    await page.goto(`${server.url}/account?code=stale&state=from-another-browser`);
    await expect(page.getByRole('alert')).toHaveText(
      'That login did not start here. Try it again.',
    );
    await visit('Deny');
    await expect(page.getByRole('alert')).toContainText('That login was cancelled.');

    await visit('Allow');
    const username = dialog(page).getByLabel('Username');
    await expect(username).toHaveValue('');
    await expect(page).toHaveURL(`${server.url}/account`);
    await username.fill('taken');
    await username.press('Enter');
    await expect(username).toHaveAccessibleDescription('That name is taken. Choose another.');
    await username.fill('Olive');
    await username.press('Enter');
    await expect(field(page, 'Recovery code')).toHaveValue(/^\w{4}(-\w{4}){3}$/);
    await expect(syncStatus(page)).toHaveText('Synced');

    await button(page, 'Log out').tap();
    await button(page, 'Remove and log out').tap();
    await expect(playerName(page)).toHaveText('Guest');
    await page.goto(`${server.url}/account?next=/progress`);
    await visit('Allow');
    await expect(page).toHaveURL(`${server.url}/progress`);
    await page.goto(`${server.url}/account`);
    await expect(playerName(page)).toHaveText('Olive');
    expect(context.pages()).toHaveLength(1);

    await fillDialog(page, 'Set a password', { 'New password': 'now I have one' });
    await expect(button(page, 'Change password')).toBeVisible();
  } finally {
    await Promise.all([server.stop(), provider.stop()]);
  }
});
