import { expect, type Page } from '@playwright/test';
import { awaitLogin, boardRows, submitLogin, syncStatus } from './account';
import { playCalculete } from './calculete';
import { button, installApp, openGame, topFive } from './play';

/**
 * A game played offline on the device of `firstVisit` reaches the board and the history on the
 * device of `other`. It makes the account "Émile". `appUrl` has no slash at its end.
 */
export async function walkJourney(appUrl: string, firstVisit: Page, other: Page) {
  const device = firstVisit.context();
  await installApp(firstVisit, `${appUrl}/`);
  await device.setOffline(true);
  await firstVisit.close();

  const cold = await device.newPage();
  await openGame(cold, `${appUrl}/calculete`);
  await playCalculete(cold, 4);
  await cold.close();

  const page = await device.newPage();
  await page.goto(`${appUrl}/calculete`);
  await expect(topFive(page)).toHaveText([/^4 points/]);

  const subscribed = other.waitForResponse(
    (response) => response.url().endsWith('/realtime') && response.request().method() === 'POST',
  );
  await other.goto(`${appUrl}/leaderboards?board=calculete/classic-easy`);
  await subscribed;
  const row = boardRows(other).filter({ hasText: 'Émile' });
  await expect(row).toHaveCount(0);

  await device.setOffline(false);
  await page.goto(`${appUrl}/account`);
  await submitLogin(page, 'Create account', 'Émile');
  await button(page, 'Yes, add it').click();
  await expect(syncStatus(page)).toHaveText('Synced');
  await button(page, 'I have saved it').click();
  await expect(page).toHaveURL(`${appUrl}/lobby`);
  await expect(row).toContainText('4 points');

  await other.goto(`${appUrl}/account`);
  await submitLogin(other, 'Log in', 'émile ');
  await awaitLogin(other);
  await other.goto(`${appUrl}/calculete`);
  await expect(topFive(other)).toHaveText([/^4 points\s+Today/]);
}
