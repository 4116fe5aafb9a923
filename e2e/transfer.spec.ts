import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/accessibility';
import { dialog, fillDialog, playerName } from './support/account';
import { playCalculete } from './support/calculete';
import { button, installApp, openGame, topFive } from './support/play';
import { expect, test } from './support/static-test';

async function exported(page: Page, action: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, action).tap()]);
  return readFile(await download.path());
}

async function importFile(page: Page, buffer: Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import').tap(),
  ]);
  await chooser.setFiles({ name: 'export.json', mimeType: 'application/json', buffer });
}

test('offline, a profile moves to another device in one file', async ({
  page,
  context,
  browser,
}) => {
  await installApp(page);
  await context.setOffline(true);
  await openGame(page, '/calculete');
  await playCalculete(page, 2);
  await page.goto('/account');
  await fillDialog(page, 'Change name', { Name: 'Mia' });
  await expect(playerName(page)).toHaveText('Mia');
  const file = await exported(page, 'Export everything');
  const rounds = String(await exported(page, 'Export rounds as CSV'));
  expect(rounds.trim().split('\r\n')).toHaveLength(3);

  const other = await (await browser.newContext()).newPage();
  await other.goto('/account');
  await importFile(other, file.subarray(0, -20));
  await expect(other.getByRole('alert')).toContainText('This file is cut short.');
  await importFile(other, file);
  await expect(dialog(other)).toContainText(/Mia\s+Today\s+Calculete 1\s+1 game is new to Guest/);
  await expectAccessible(other);
  await button(other, 'Yes, they are mine').tap();
  await button(other, 'Undo import').tap();
  await expect(other.getByText('The imported games are gone again.')).toBeVisible();
  await expect(playerName(other)).toHaveText('Guest');
  await importFile(other, file);
  await button(other, 'Yes, they are mine').tap();
  await expect(other.getByText('Added 1 game.')).toBeVisible();
  await expect(playerName(other)).toHaveText('Mia');
  await importFile(other, file);
  await expect(other.getByText('No new games to add.')).toBeVisible();
  await other.goto('/calculete');
  await expect(topFive(other)).toHaveText([/^2 points/]);
  await other.context().close();
});
