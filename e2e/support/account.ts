import { expect, type Page } from '@playwright/test';
import { randomId } from '../../src/lib/engine/new-log';
import { push } from '../../src/lib/protocol/sync';
import { calculeteRecord } from '../../src/testing/records';
import { PASSWORD, type Client } from '../../src/testing/server-client';
import { button } from './play';

export const syncStatus = (page: Page) => page.getByTestId('sync-status');
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const dialog = (page: Page) => page.getByRole('dialog');
export const boardRows = (page: Page) => page.getByTestId('leaderboard').getByRole('listitem');
export const playerName = (page: Page) =>
  page.getByRole('region', { name: 'Profile' }).getByRole('heading');

/** Fills in the form on `/account`, and presses one of its buttons. */
export async function submitLogin(page: Page, action: string, name: string, password = PASSWORD) {
  await field(page, 'Username').fill(name);
  await field(page, 'Password').fill(password);
  await button(page, action).tap();
}

/** A login lands in the lobby. This goes back to `/account`, and waits for the sync. */
export async function awaitLogin(page: Page) {
  await expect(page).toHaveURL(/\/lobby$/);
  await page.goto(page.url().replace(/lobby$/, 'account'));
  await expect(syncStatus(page)).toHaveText('Synced');
}

export async function logIn(page: Page, name: string, password = PASSWORD) {
  await page.goto('/account');
  await submitLogin(page, 'Log in', name, password);
  await awaitLogin(page);
}

/** Opens a dialog by its button, fills in its fields by their labels, and submits it. */
export async function fillDialog(page: Page, opener: string, values: Record<string, string>) {
  await button(page, opener).tap();
  for (const [label, value] of Object.entries(values)) {
    await dialog(page).getByLabel(label, { exact: true }).fill(value);
  }
  await page.keyboard.press('Enter');
}

/** An account with one classic easy game of Calculete for each pace. A smaller pace scores more. */
export async function accountWithGames(server: Client, name: string, paces: number[]) {
  const session = await server.signUp(name);
  const games = paces.map((pace) => calculeteRecord(randomId(), pace));
  await server.call(push, { games }, session.token);
  return { ...session, games };
}
