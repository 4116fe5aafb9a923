import type { Page } from '@playwright/test';
import { openGameOffline } from '../support/offline';
import { awaitResult, challengeLink, openGame, startGame } from '../support/play';
import { holdBackWorker } from '../support/service-worker';
import { expect, test } from '../support/static-test';

interface Mode {
  /** The start view. */
  url: string;
  /** Makes the choices that the address cannot. Only the sender does this. */
  choose?: (page: Page) => Promise<unknown>;
  /** Goes from the start view to game time 0. The default is `startGame`. */
  start?: (page: Page) => Promise<unknown>;
  /** Reads what was dealt from the board. It may play moves, which both players then make. */
  readDeal: (page: Page) => Promise<unknown>;
  /** Plays on to the end of the game. */
  finish: (page: Page) => Promise<unknown>;
  /** Checks the result on the screen. */
  expectResult: (page: Page) => Promise<unknown>;
}

/** Plays a mode to its end offline. Then another player opens its challenge, and gets the same deal. */
export function testMode(name: string, mode: Mode) {
  const { url, choose, start = startGame, readDeal, finish, expectResult } = mode;

  test(`${name} is played offline, and travels as a challenge`, async ({ page, browser }) => {
    await openGameOffline(page, url);
    await choose?.(page);
    await start(page);
    const deal = await readDeal(page);
    expect(deal).toBeTruthy();
    await finish(page);
    await awaitResult(page);
    await expectResult(page);
    const link = await challengeLink(page);

    const phone = await browser.newContext();
    await holdBackWorker(phone);
    const friend = await phone.newPage();
    const errors: string[] = [];
    friend.on('pageerror', (error) => errors.push(error.message));
    await openGame(friend, link);
    await expect(friend.getByTestId('side-by-side')).toContainText('Your friend');
    await start(friend);
    expect(await readDeal(friend)).toEqual(deal);
    expect(errors).toEqual([]);
    await phone.close();
  });
}
