import { expect, type Page } from '@playwright/test';
import type { Pupil } from '../../src/lib/protocol/groups';

export const gate = (page: Page) => page.getByTestId('gate');
export const tile = (page: Page, name: string) =>
  gate(page).getByRole('button', { name: new RegExp(`^${name}$`, 'i') });

export async function tapPictures(page: Page, pictures: string[]) {
  for (const picture of pictures) await tile(page, picture).tap();
}

/** From the tiles, until the page shows again. */
export async function logInByPictures(page: Page, pupil: Pupil) {
  await tile(page, pupil.name).tap();
  await tapPictures(page, pupil.pictures);
  await expect(gate(page)).toBeHidden();
}
