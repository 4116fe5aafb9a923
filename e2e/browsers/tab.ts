import { expect, test } from '@playwright/test';
import { writeFile } from 'node:fs/promises';
import type { Driver } from './driver';

export const byId = (testId: string) => `[data-testid=${testId}]`;

/** Asks again until the expectation holds. */
export const soon = <T>(read: () => T | Promise<T>) => expect.poll(read, { intervals: [25] });

/** A player's eyes and hands, the same in every browser. Presses are real input, never scripted clicks. */
export class Tab {
  constructor(
    private readonly driver: Driver,
    private readonly origin: string,
  ) {}

  /** Loads a page anew, with nothing left in memory from the last. */
  async open(path: string) {
    await this.driver.goto('about:blank');
    await this.driver.goto(this.origin + path);
  }

  /** `script` runs in the page, so it sees only its arguments. */
  async run<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args) {
    const call = `(${script})(...${JSON.stringify(args)})`;
    const json = await this.driver.evaluate(`(async () => JSON.stringify([await ${call}]))()`);
    return JSON.parse(json)[0] as Awaited<Result>;
  }

  /** The label, or else the text, of each element that matches. */
  read(selector: string) {
    return this.run(
      (all) =>
        [...document.querySelectorAll<HTMLElement>(all)].map((element) =>
          (element.ariaLabel ?? element.innerText).replace(/\s+/g, ' ').trim(),
        ),
      selector,
    );
  }

  /** Waits until an element that matches says this. */
  async see(selector: string, words: string | RegExp) {
    const saying = typeof words === 'string' ? words : expect.stringMatching(words);
    await soon(() => this.read(selector)).toContainEqual(saying);
  }

  /** Waits until the element, chosen by its words or its number, is enabled and uncovered. */
  async click(selector: string, which: string | number = 0) {
    let point = {};
    await expect(async () => {
      const index = typeof which === 'number' ? which : (await this.read(selector)).indexOf(which);
      point = await this.run(findMiddle, selector, index);
    }, `${selector} ${which} takes a click`).toPass({ timeout: 20_000, intervals: [25] });
    const actions = [
      { type: 'pointerMove', duration: 0, ...point },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await this.driver.perform({ type: 'pointer', id: 'mouse', actions });
  }

  async type(keys: string) {
    const actions = [...keys].flatMap((value) => [
      { type: 'keyDown', value },
      { type: 'keyUp', value },
    ]);
    await this.driver.perform({ type: 'key', id: 'keyboard', actions });
  }

  async fill(label: string, text: string) {
    await this.click('label', label);
    await this.type(text);
  }

  /** Stops the clock that games read, until the next page. Each call moves it on by `ms`. */
  async stepClock(ms: number) {
    await this.run((step) => {
      const now = Math.ceil(performance.now()) + step;
      performance.now = () => now;
    }, ms);
  }

  async photograph(name: string) {
    await this.run(async () => {
      const isEnding = ({ effect }: Animation) => effect?.getTiming().iterations !== Infinity;
      for (const animation of document.getAnimations().filter(isEnding)) animation.finish();
      await Promise.allSettled([...document.images].map((image) => image.decode()));
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
    await writeFile(
      test.info().outputPath(`${name}.png`),
      await this.driver.screenshot(),
      'base64',
    );
  }
}

function findMiddle(selector: string, index: number) {
  const element = document.querySelectorAll(selector)[index];
  if (!element) throw new Error('It is not on the page.');
  if (document.querySelector('[data-testid=early-play]'))
    throw new Error('Its scripts have not taken over.');
  if (element.matches(':disabled, [aria-disabled=true]')) throw new Error('It is disabled.');
  element.scrollIntoView({ block: 'center' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  if (!element.contains(document.elementFromPoint(x, y))) throw new Error('It is covered.');
  return { x, y };
}
