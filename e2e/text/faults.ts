import { expect, test, type Page } from '@playwright/test';
import { join } from 'node:path';
import { direction } from '../../src/lib/locales/text';
import { replacedEnglish } from '../support/language';
import { LANGUAGE, REAL_LANGUAGE } from './walk-language';

/** Runs in the page. */
function faultsOnScreen({ names, replaced }: { names: string; replaced?: string[] }) {
  /** Players' own text, key caps, sums, and what is the same in every language. */
  const AS_WRITTEN = 'bdi, kbd, code, [data-sum], [data-verbatim], script, style, #too-old';
  const SPOKEN = [
    'aria-label',
    'aria-valuetext',
    'aria-description',
    'alt',
    'title',
    'placeholder',
  ];
  const faults = new Set<string>();
  const checkWords = (text: string | null, where: string) => {
    // A real language may have Latin letters, so there only a whole English message tells.
    const english = replaced
      ? replaced.includes(text?.trim() ?? '')
      : /[A-Za-z]{2}/.test(text?.replace(new RegExp(names, 'g'), '') ?? '');
    if (english) faults.add(`untranslated ${where}: ${text?.trim().slice(0, 80)}`);
  };

  function checkFit(node: Node, element: Element) {
    if (
      element.closest('.unseen, option, svg') ||
      !element.checkVisibility({ visibilityProperty: true })
    )
      return;
    const range = document.createRange();
    range.selectNodeContents(node);
    const { left, right, width } = range.getBoundingClientRect();
    for (let box: Element | null = element; box && width > 0; box = box.parentElement) {
      const { overflowX, position, clipPath } = getComputedStyle(box);
      // Only a screen reader meets this.
      if (clipPath === 'inset(50%)') return;
      const isRoot = box === document.documentElement;
      // A table or a strip that is meant to scroll sideways loses nothing.
      if (/auto|scroll/.test(overflowX) && !box.matches('dialog')) return;
      if (!isRoot && overflowX === 'visible' && !box.matches('button, a, label, .panel')) {
        if (position === 'absolute') box = document.body;
        continue;
      }
      const edges = box.getBoundingClientRect();
      if (left < edges.left - 1 || right > edges.right + 1) {
        return void faults.add(
          `overflow of ${box.cloneNode().outerHTML.slice(0, 90)}: ${node.textContent}`,
        );
      }
    }
  }

  // Whatever pops in is larger than its box for a moment.
  for (const animation of document.getAnimations()) animation.cancel();
  checkWords(document.title, 'title');
  for (const element of document.body.querySelectorAll('*')) {
    if (element.closest(AS_WRITTEN)) continue;
    for (const name of SPOKEN) checkWords(element.getAttribute(name), name);
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.textContent?.trim()) continue;
      checkWords(node.textContent, element.localName);
      checkFit(node, element);
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add(`the page is ${scrollWidth} px wide`);
  for (const sum of document.querySelectorAll('[data-testid=question], [data-sum]')) {
    const drawn = sum.querySelector('[data-sum]') ?? sum;
    if (getComputedStyle(drawn).direction !== 'ltr')
      faults.add(`a sum runs backwards: ${sum.textContent}`);
  }
  return [...faults];
}

/** The product's name, the names that the walk gives its players, and the symbols of units. */
const NAMES = String.raw`Pocketwits|^Pocket$|^wits$|Zz\w*|\b[MG]B\b`;

const replaced = REAL_LANGUAGE ? replacedEnglish(REAL_LANGUAGE) : undefined;

export const faultsOf = (page: Page) => page.evaluate(faultsOnScreen, { names: NAMES, replaced });

let screenshots = 0;

async function saveScreenshot(page: Page, where: string) {
  const { title, project } = test.info();
  const name = [
    title.slice(0, 50),
    String(++screenshots).padStart(3, '0'),
    where.replace(/^http:..[^/]+/, '').slice(0, 40),
  ]
    .join(' ')
    .replace(/\W+/g, '-')
    .replace(/^-|-$/g, '');
  // A dialog lies over the viewport, and not over the whole page.
  const fullPage = (await page.locator('dialog[open]').count()) === 0;
  await page.screenshot({ path: join(project.outputDir, 'screens', `${name}.png`), fullPage });
}

/** Nothing on the screen, or said of it, is English, and no text leaves its box. */
export async function expectTranslated(page: Page, where = page.url()) {
  const root = page.locator(`html[lang=${LANGUAGE}]:not([data-awaits-text])`);
  await expect(root).toHaveAttribute('dir', direction(LANGUAGE));
  // Parts of a screen arrive late, and the last of them is what must be read.
  await expect(async () => {
    const size = () => page.evaluate(() => document.querySelectorAll('*').length);
    const before = await size();
    await page.waitForTimeout(150);
    expect(await size()).toBe(before);
  }).toPass({ intervals: [0] });
  expect.soft(await faultsOf(page), where).toEqual([]);
  if (REAL_LANGUAGE) await saveScreenshot(page, where);
}
