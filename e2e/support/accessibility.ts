import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

// AxeBuilder waits on the page's timers, which a test may have frozen. This copy has its own.
const LOAD_AXE = `((setTimeout) => { ${readFileSync(AXE, 'utf8')} })((call) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (port1.close(), call());
  port2.postMessage(0);
})`;

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** A 1280 × 720 window at 200%, and a 1280 × 1024 one at 400%. */
const ZOOMS = [
  { width: 640, height: 360 },
  { width: 320, height: 256 },
];

const CONTROLS = ':is(a[href], button, input, select, summary):not(:disabled)';

async function violationsOf(page: Page) {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(LOAD_AXE);
  return page.evaluate(async (tags) => {
    // axe passes any text on a gradient, so the sky is its lightest colour all over.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      '.sky { background: color-mix(in srgb, var(--accent) 13%, var(--background)) !important }',
    );
    document.adoptedStyleSheets = [sheet];
    // It also takes whatever has scrolled half under a sticky bar for too small.
    const bars = [...document.querySelectorAll<HTMLElement>('nav, div')].filter(
      (bar) => getComputedStyle(bar).position === 'sticky',
    );
    for (const bar of bars) bar.style.position = 'static';
    for (const animation of document.getAnimations()) animation.cancel();

    const { violations } = await window.axe.run({
      runOnly: tags,
      resultTypes: ['violations'],
      preload: false,
    });
    for (const bar of bars) bar.style.position = '';
    document.adoptedStyleSheets = [];
    return violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }, TAGS);
}

/** What needs scrolling sideways, is cut off, or stays covered once it has been scrolled to. */
function outOfReach({ width, controls }: { width: number; controls: string }) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
  const faults = scope.scrollWidth > width ? [`${scope.scrollWidth} px wide`] : [];
  for (const control of scope.querySelectorAll(controls)) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    control.scrollIntoView({ block: 'nearest' });
    const box = control.getClientRects()[0];
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    let isCut = box.left < -1 || box.right > width + 1;
    // A script can scroll what hides its overflow, but a person cannot.
    for (let parent = control.parentElement; parent; parent = parent.parentElement) {
      isCut ||= parent.scrollTop > 0 && getComputedStyle(parent).overflowY === 'hidden';
    }
    if (isCut || !control.contains(hit)) faults.push(control.outerHTML.slice(0, 120));
  }
  return faults;
}

/** axe finds nothing on the screen as it stands, and every control can be reached, zoomed in and by Tab. */
export async function expectAccessible(page: Page) {
  await expect(page.locator('[inert]')).toHaveCount(0);
  expect.soft(await violationsOf(page), `axe on ${page.url()}`).toEqual([]);

  const size = page.viewportSize();
  for (const zoom of ZOOMS) {
    await page.setViewportSize(zoom);
    const faults = await page.evaluate(outOfReach, { width: zoom.width, controls: CONTROLS });
    expect.soft(faults, `${page.url()} at ${zoom.width} px`).toEqual([]);
  }
  if (size) await page.setViewportSize(size);
  await expectKeyboardReach(page);
}

/** Tab goes round every control, and each shows that it has the focus. The focus is then put back. */
async function expectKeyboardReach(page: Page) {
  const walk = await page.evaluateHandle((controls) => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const stops = [...scope.querySelectorAll(controls)].filter(
      (control) =>
        control.checkVisibility({ visibilityProperty: true }) &&
        // The arrows reach the other cells of a grid, and the other radios of a group.
        !control.matches('[role=grid] [tabindex="-1"], [type=radio]:not(:checked)') &&
        // Each key of Numbernauts' touch pads has its own on the keyboard.
        !control.matches('[role=group]:has(> kbd) > button'),
    );
    const unseen = new Set(stops);
    const hasRing = (element: Element | null) =>
      element !== null && getComputedStyle(element).outlineStyle !== 'none';
    const hasCaret = (element: Element) => element.matches('input:read-write');
    for (const stop of stops) {
      stop.addEventListener('focus', () => {
        if (hasRing(stop) || hasRing(stop.closest('label')) || hasCaret(stop)) unseen.delete(stop);
      });
    }
    return { unseen, first: document.activeElement as HTMLElement };
  }, CONTROLS);

  const missed = () =>
    walk.evaluate(({ unseen }) => [...unseen].map(({ outerHTML }) => outerHTML.slice(0, 120)));
  // The browser's own stop, and panes that scroll, take a few presses more.
  // A date has a stop for its day, its month, its year and its picker.
  const presses = (await missed()).length + 3 + 3 * (await page.locator('[type=date]').count());
  for (let press = 0; press < presses; press++) await page.keyboard.press('Tab');
  expect.soft(await missed(), `Tab on ${page.url()}`).toEqual([]);
  await walk.evaluate(({ first }) => first.focus());
}
