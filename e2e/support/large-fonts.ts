import type { Page } from '@playwright/test';
import { expectNoScrolling, SCREEN_SIZES } from './play';

/** Every key is in view on a phone, either way up, with the browser's default font at 150% and 200%. */
export async function expectToFitLargeFonts(page: Page) {
  const [upright, onItsSide] = SCREEN_SIZES;
  const browser = await page.context().newCDPSession(page);
  const setFont = (standard: number) =>
    browser.send('Page.setFontSizes', { fontSizes: { standard } });
  for (const font of [24, 32]) {
    await setFont(font);
    for (const size of [onItsSide, upright]) {
      await page.setViewportSize(size);
      await expectNoScrolling(page);
    }
  }
  await setFont(16);
}
