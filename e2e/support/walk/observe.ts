// What the walk sees of a page and of its database.
import type { Page } from '@playwright/test';
import type { GameLog } from '../../../src/lib/engine/record';
import { replay } from '../../../src/lib/engine/replay';
import { typeset } from '../../../src/lib/games/shared/rules/problem';
import type { QuizView } from '../../../src/lib/games/shared/rules/quiz';
import { rulesFor } from '../../../src/lib/games/rules';
import { FIRST_PROFILE } from '../../../src/lib/storage/profiles/profile';

/** Longer than the feedback after any answer, and than the time between two saves. */
export const FEEDBACK = 1300;
export const PLAYERS: Record<string, string> = { [FIRST_PROFILE.id]: 'Mia', ben: 'Ben' };

export type Screen = 'home' | 'start' | 'board' | 'paused' | 'result' | 'loading';

export interface Sight {
  screen: Screen;
  address: string;
  question: string;
  /** The player that the screen names. */
  named: string | undefined;
  /** The addresses in the tab's history, before and after this one. */
  before: string[];
  after: string[];
}

export function look(page: Page): Promise<Sight> {
  return page.evaluate(() => {
    const find = (selector: string) => document.querySelector(selector);
    const screens = {
      paused: find('dialog[open][aria-label=Paused]'),
      board: find('button[aria-label=Pause]'),
      result: find('.result:not([inert])'),
      start: !find('[data-testid=early-play]') && find('[data-testid=play]:enabled'),
      home: location.pathname === '/' && find('a[href$="/calculete"]'),
    };
    const addresses = navigation.entries().map(({ url }) => url ?? '');
    const index = navigation.currentEntry?.index ?? 0;
    return {
      screen: (Object.entries(screens).find(([, shown]) => shown)?.[0] ?? 'loading') as Screen,
      address: location.href,
      question: find('[data-testid=question]')?.textContent ?? '',
      named: find('[data-testid=profile-chip] bdi')?.textContent,
      before: addresses.slice(0, index),
      after: addresses.slice(index + 1),
    };
  });
}

export interface Stored {
  owner: string;
  log: GameLog;
  hasEnded: boolean;
}

export function storedGames(page: Page): Promise<Stored[]> {
  return page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await answer(indexedDB.open('pocketwits'));
    const tables = ['unfinished', 'records'];
    const transaction = db.transaction(tables);
    const rows = await Promise.all(
      tables.map((name) => answer(transaction.objectStore(name).getAll())),
    );
    db.close();
    return rows
      .flat()
      .map((row) => ({ owner: row.profileId, log: row.log ?? row.record, hasEnded: !row.log }));
  });
}

export async function plantPlayers(page: Page) {
  const profiles = Object.entries(PLAYERS).map(([id, name]) => ({ ...FIRST_PROFILE, id, name }));
  await page.goto('/');
  await page.waitForFunction(() => localStorage.getItem('pocketwits.profile'));
  await page.evaluate(async (profiles) => {
    const opening = indexedDB.open('pocketwits');
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction('profiles', 'readwrite');
    for (const profile of profiles) transaction.objectStore('profiles').put(profile);
    await new Promise((done) => (transaction.oncomplete = done));
    opening.result.close();
  }, profiles);
}

export function matchOf(log: GameLog) {
  const rules = rulesFor(log);
  const match = rules && replay(rules, log);
  if (!match) throw new Error(`The stored log ${log.id} does not replay`);
  return match;
}

export function questionOf(log: GameLog) {
  return typeset((matchOf(log).view(0) as QuizView).question);
}
