import { weightOf } from '../src/lib/protocol/digest';
import { gate } from './support/group-device';
import { button } from './support/play';
import { expect, test } from './support/server-test';

test('the right PIN opens a profile, but not after Back @long', async ({ page }) => {
  await page.goto('/');
  await page.waitForFunction(() => localStorage['pocketwits.shared']);
  await page.goto('/privacy');
  await page.evaluate(async (hash) => {
    const profile = JSON.parse(localStorage['pocketwits.profile']);
    const opening = indexedDB.open('pocketwits');
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction(['cache', 'profiles'], 'readwrite');
    transaction.objectStore('profiles').put({ ...profile, id: 'mum', name: 'Mum', loggedIn: true });
    transaction.objectStore('cache').put({ key: 'pin/mum', value: { hash, wrongAt: [] } });
    await new Promise((done) => (transaction.oncomplete = done));
    opening.result.close();
  }, weightOf('mum/1234'));
  await page.goto('/learn');
  const chip = page.getByTestId('profile-chip');
  const typePin = () => page.getByLabel('PIN', { exact: true }).fill('1234');

  await chip.tap();
  await page.getByRole('dialog').getByRole('button', { name: /Mum/ }).tap();
  await typePin();
  // A transaction that stays busy holds the check of the PIN back.
  const busy = await page.evaluateHandle(async () => {
    const opening = indexedDB.open('pocketwits');
    await new Promise((done) => (opening.onsuccess = done));
    const store = opening.result.transaction('cache', 'readwrite').objectStore('cache');
    const state = { isBusy: true, db: opening.result };
    const read = () => state.isBusy && (store.get('none').onsuccess = read);
    read();
    return state;
  });
  await button(page, 'Open').tap();
  await gate(page).getByRole('button', { name: 'Back' }).tap();
  await busy.evaluate(async (state) => {
    state.isBusy = false;
    // This one waits behind the check.
    await new Promise((done) => (state.db.transaction('cache', 'readwrite').oncomplete = done));
  });
  await expect(gate(page)).toBeHidden();
  await chip.tap();
  await expect(chip).toHaveText('Guest');

  await page.getByRole('dialog').getByRole('button', { name: /Mum/ }).tap();
  await typePin();
  await button(page, 'Open').tap();
  await expect(chip).toHaveText('Mum');
});
