import { deviceCode, makeClass } from '../src/testing/groups';
import { expectAccessible } from './support/accessibility';
import { gate, tapPictures, tile } from './support/group-device';
import { wordsOf } from './support/language';
import { button } from './support/play';
import { expect, test } from './support/server-test';

const [ar, ja] = ['ar', 'ja'].map(wordsOf);

/** Runs in the page. */
async function storedLanguages() {
  const opening = indexedDB.open('pocketwits');
  await new Promise((done) => (opening.onsuccess = done));
  const reading = opening.result.transaction('profiles').objectStore('profiles').getAll();
  await new Promise((done) => (reading.onsuccess = done));
  opening.result.close();
  return Object.fromEntries(reading.result.map((one) => [one.name, one.preferences.language]));
}

test('a language chosen on a login screen goes to the pupil who logs in @long', async ({
  page,
  server,
}) => {
  const root = page.locator('html:not([data-awaits-text])');
  const { token } = await server.signUp('Teacher');
  const { groupId, pupils } = await makeClass(server, token, ['Ada', 'Ben']);
  const [ada, ben] = pupils;

  await page.goto('/account');
  await button(page, 'I have a card').tap();
  await page.getByRole('dialog').getByTestId('language').selectOption('ja');
  await page.getByLabel(ja('Card code')).fill(ada.cardCode);
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('profile-chip')).toContainText('Ada');
  await expect(root).toHaveAttribute('lang', 'ja');

  await page.goto(`/groups#${await deviceCode(server, groupId, token)}`);
  await button(page, ja('Make it a group device')).tap();
  await tile(page, 'Ben').tap();
  await gate(page).getByTestId('language').selectOption('ar');
  await expect(gate(page)).toContainText(ar('Tap your four pictures, in order.'));
  await expectAccessible(page);
  await tapPictures(
    page,
    ben.pictures.map((id) => ar(id[0].toUpperCase() + id.slice(1))),
  );
  await expect(gate(page)).toBeHidden();
  await expect.poll(() => page.evaluate(storedLanguages)).toMatchObject({ Ada: 'ja', Ben: 'ar' });

  await page.goto('/');
  await expect(page.getByTestId('profile-chip')).toContainText('Ben');
  await expect(root).toHaveAttribute('lang', 'ar');
  await page.getByTestId('profile-chip').tap();
  await tile(page, 'Ada').tap();
  await gate(page).getByTestId('language').selectOption('en');
  // Going back drops the choice, so it reaches neither Ben nor the next pupil.
  await button(page, 'Back').tap();
  await expect(root).toHaveAttribute('lang', 'ar');
});
