import { expect, type Page } from '@playwright/test';
import { awaitResult, button, skipCountdown, startGame } from './play';

export interface Sound {
  /** Tells one letter from another, as an ear would. */
  print: string;
  pan: number;
  /** How far ahead on the audio clock it was scheduled, in seconds. */
  lead: number;
  wasStopped: boolean;
}

declare global {
  interface Window {
    ear?: { sounds: Sound[]; audio?: AudioContext };
  }
}

/** From now on, notes every letter and tone that the page sends to its speakers. */
export async function listen(page: Page) {
  await page.evaluate(() => {
    if (window.ear) return void (window.ear.sounds.length = 0);
    const ear: NonNullable<Window['ear']> = (window.ear = { sounds: [] });
    const Source = AudioBufferSourceNode;
    window.AudioBufferSourceNode = class extends Source {
      #sound: Sound = { print: '', pan: 0, lead: 0, wasStopped: false };
      override connect(next: never) {
        this.#sound.pan = (next as StereoPannerNode).pan.value;
        return super.connect(next) as never;
      }
      override start(when = 0) {
        ear.audio = this.context as AudioContext;
        this.#sound.print = String(this.buffer?.getChannelData(0).slice(3000, 3003));
        this.#sound.lead = when - this.context.currentTime;
        ear.sounds.push(this.#sound);
        super.start(when);
      }
      override stop() {
        this.#sound.wasStopped = true;
        super.stop();
      }
    };
  });
}

export const soundsHeard = (page: Page) => page.evaluate(() => window.ear?.sounds ?? []);

/** What a player sees and hears of the round that has just begun, by the name on each button. */
function perceive(page: Page) {
  return page.evaluate(() => {
    const text = (id: string) => document.querySelector(`[data-testid=${id}]`)?.textContent ?? '';
    const [round, rounds] = text('round').split('/').map(Number);
    const shown = document.querySelector('[data-testid=scene] [role=img] span');
    const look = shown && getComputedStyle(shown);
    const place = shown?.getBoundingClientRect();
    const sound = window.ear?.sounds[round - 1];
    const stimuli: Record<string, unknown> = {
      Position: `${place?.x} ${place?.y}`,
      Colour: look?.backgroundColor,
      Image: look?.clipPath,
      Audio: sound?.print,
      'Positional audio': sound?.pan,
    };
    for (const square of document.querySelectorAll('[data-testid=scene] [data-square]')) {
      const { x, y } = square.getBoundingClientRect();
      stimuli[`Square ${square.textContent}`] = `${x} ${y}`;
    }
    const cues = [...document.querySelectorAll('[data-testid=cue]')].map((cue) => ({
      name: cue.ariaLabel ?? '',
      key: cue.ariaKeyShortcuts ?? '',
      isOpen: cue.ariaDisabled === 'false',
    }));
    return { isLast: round === rounds, back: parseInt(text('back')), stimuli, cues };
  });
}

/** Presses Play, skips the guide and passes the sound check where they show, and stops at game time 0. */
export async function startSmartipants(page: Page, { byKeyboard = false, isVariant = false } = {}) {
  const guide = isVariant ? 'Start the game' : 'Skip the guide';
  await listen(page);
  await startGame(page, { countdown: false, byKeyboard });
  const countdown = page.getByTestId('countdown');
  for (const name of [guide, 'Yes, start']) {
    const step = button(page, name);
    await expect(countdown.or(step).or(button(page, 'Yes, start'))).toBeVisible();
    if (!(await step.isVisible())) continue;
    if (name === 'Yes, start') {
      await expect.poll(() => soundsHeard(page)).toHaveLength(1);
      await listen(page);
    }
    await (byKeyboard ? step.press('Enter') : step.tap());
    await expect(step).toBeHidden();
  }
  await skipCountdown(page);
}

/** From game time 0 to the end, with a perfect memory, but letting the first `misses` matches pass. */
export async function playRounds(
  page: Page,
  { byKeyboard = false, misses = 0, roundMs = 3000, isReversed = false, isSelfPaced = false } = {},
) {
  const memory: Record<string, unknown>[] = [];
  for (let isOver = false; !isOver;) {
    const { isLast, back, stimuli, cues } = await perceive(page);
    const earlier = memory.at(isReversed ? -1 - 2 * (memory.length % back) : -back);
    const matches = cues.filter(({ name, isOpen }) => isOpen && earlier?.[name] === stimuli[name]);
    const toPress = matches.filter(() => misses-- <= 0);
    if (toPress.length > 0) await page.clock.fastForward(600);
    for (const { name, key } of toPress) {
      await (byKeyboard
        ? page.keyboard.press(key.length > 1 ? key : key.toLowerCase())
        : button(page, name).tap());
    }
    if (isSelfPaced) await (byKeyboard ? page.keyboard.press('Enter') : button(page, 'Next').tap());
    await page.clock.fastForward(roundMs - (toPress.length > 0 ? 600 : 0));
    memory.push(stimuli);
    isOver = isLast;
  }
}

/** Plays a standard game from its start view to its result. With no misses it scores 20 points a cue. */
export async function playSmartipants(page: Page, { byKeyboard = false, misses = 0 } = {}) {
  await startSmartipants(page, { byKeyboard });
  await playRounds(page, { byKeyboard, misses });
  await awaitResult(page);
}
