import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { button } from './support/play';
import {
  createRoom,
  endGame,
  expect,
  giveName,
  liveGamesOn,
  openLobby,
  seats,
  start,
  test,
} from './support/rooms';

async function addPlayer(page: Page, name: string) {
  await page.getByTestId('profile-chip').click();
  await button(page, 'New player').click();
  await page.getByRole('dialog').getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('profile-chip')).toContainText(name);
}

async function switchTo(page: Page, name: string) {
  await page.getByTestId('profile-chip').click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

test('on a shared tablet, a seat and its games follow the player who is named', async ({
  device,
  clock,
  program,
}) => {
  const { page, network } = await device();
  await page.goto('/');
  for (const name of ['Mia', 'Leo']) await addPlayer(page, name);
  await openLobby(page);
  await expect(page.getByLabel('Your name')).toHaveValue('Leo');
  await page.getByLabel('Big screen').check();
  const code = await createRoom(page);

  await page.getByLabel('Big screen').click();
  await expect(page.getByRole('dialog', { name: 'Play under which name?' })).toBeVisible();
  await expectAccessible(page);
  await giveName(page, 'Leo');
  await expect(seats(page)).toHaveText([/Leo\s+you, creator/]);

  await program(code, 'Mia');
  await switchTo(page, 'Mia');
  await expect(page.getByRole('dialog').getByText('That name is taken')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByTestId('profile-chip')).toContainText('Leo');
  await switchTo(page, 'Mia');
  await giveName(page, 'Mia B');
  await expect(seats(page)).toHaveText([/Mia B\s+you, creator/, /Mia/]);

  await start(clock, [page]);
  await endGame(page);
  await switchTo(page, 'Leo');
  await expect(page.getByText('Mia played this game.')).toBeVisible();
  await expect(button(page, 'Not my game')).toBeVisible();
  await expectAccessible(page);
  network.cut();
  await expect(page.getByText('Reconnecting…')).toBeVisible();
  network.reconnect();
  await expect(page.getByText('Reconnecting…')).toBeHidden();
  await button(page, 'Rematch').click();
  await expect(seats(page)).toHaveText([/Leo\s+you, creator/, /Mia/]);
  await start(clock, [page]);
  await endGame(page);
  await expect(button(page, 'Not my game')).toBeVisible();
  expect((await liveGamesOn(page)).map(({ player }) => player)).toEqual(['Mia', 'Leo']);
});
