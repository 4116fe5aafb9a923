import { expect, type BrowserContext, type Locator, type Page } from '@playwright/test';
import { button } from '../play';
import {
  look,
  PLAYERS,
  questionOf,
  storedGames,
  type Screen,
  type Sight,
  type Stored,
} from './observe';
import { placeAt, type Place } from './places';

export const FROZEN = 'There is no way out: the board is frozen';

export interface Tab {
  page: Page;
  player: string;
  screen: Screen;
  place?: Place;
  /** The id of the unfinished game that is on its screen. */
  game?: string;
}

/** What the walk has done to a game, and so what the database must hold. */
interface Game {
  owner: string;
  place: Place;
  answers: number;
  hasEnded: boolean;
}

export function eventually(check: () => Promise<unknown>) {
  return expect(check).toPass({ intervals: [20, 20, 50, 100], timeout: 15_000 });
}

/** Keeps the walk's own account of tabs and games, and holds the app to it. */
export class Walker {
  readonly tabs: Tab[] = [];
  readonly games = new Map<string, Game>();
  /** As last seen. */
  stored: Stored[] = [];
  tapsTwice = false;

  constructor(readonly context: BrowserContext) {}

  /** The tab in front. */
  get tab() {
    return this.tabs[0];
  }

  get log() {
    const row = this.stored.find(({ log }) => log.id === this.tab.game);
    if (!row) throw new Error('No game is on the screen');
    return row.log;
  }

  get game() {
    return this.games.get(this.log.id) as Game;
  }

  tap(target: Locator | string) {
    const locator = typeof target === 'string' ? button(this.tab.page, target) : target;
    return this.tapsTwice ? locator.dblclick() : locator.tap();
  }

  /** Waits for a screen at the address that the tab was at. */
  async reach(screen: Screen) {
    const { tab } = this;
    await eventually(async () => expect((await look(tab.page)).screen).toBe(screen));
    tab.screen = screen;
    if (screen !== 'board' && screen !== 'paused') tab.game = undefined;
  }

  /** Waits for the screen that follows from the address and the player's stored logs. */
  async arrive() {
    const { tab } = this;
    await eventually(async () => {
      const sight = await look(tab.page);
      const place = placeAt(sight.address);
      const waiting = this.stored.filter(
        ({ owner, hasEnded }) => owner === tab.player && !hasEnded,
      );
      // A game's own page also finds its challenges, and goes on to their address.
      const finds = ({ log }: Stored) => place?.deals(log) || place?.path === `/${log.game}`;
      const screen = place ? (waiting.some(finds) ? 'paused' : 'start') : 'home';
      expect(sight.screen).toBe(screen);
      const fitting = waiting
        .map(({ log }) => log)
        .filter((log) => place?.deals(log))
        .sort((a, b) => b.startedAt - a.startedAt);
      const shown = fitting.find(({ id }) => sight.address.includes(id)) ?? fitting.at(0);
      expect(shown !== undefined, 'a paused game is at its own address').toBe(screen === 'paused');
      Object.assign(tab, { screen, place, game: shown?.id });
    });
  }

  /** Waits until the database has a game that the walk does not know, and takes it as the tab's. */
  async adoptNewGame() {
    const { tab } = this;
    await eventually(async () => {
      const added = (await storedGames(tab.page)).filter(({ log }) => !this.games.has(log.id));
      expect(added, 'one game has begun').toHaveLength(1);
      tab.game = added[0].log.id;
    });
    const game = { owner: tab.player, place: tab.place as Place, answers: 0, hasEnded: false };
    this.games.set(tab.game as string, game);
  }

  /** What must hold after every step. */
  async check() {
    await this.checkWayOut();
    await eventually(async () => {
      this.stored = await storedGames(this.tab.page);
      this.#checkStore();
      this.#checkScreen(await look(this.tab.page));
    });
  }

  /** A board must pause. Any other way out would end the scene, so it is only reached for here. */
  async checkWayOut() {
    const { page } = this.tab;
    const { screen } = await look(page);
    if (screen === 'board') {
      await page.keyboard.press('Escape');
      await expect(button(page, 'Leave game'), FROZEN).toBeVisible();
      await page.keyboard.press('Escape');
      await eventually(async () => expect((await look(page)).screen).toBe('board'));
    } else if (screen !== 'home') {
      const exit = { paused: 'Leave game', result: 'Return to start' }[screen as string];
      const link = page.getByRole('link', { name: 'All games' });
      await expect(exit ? button(page, exit) : link, 'there is a way out').toBeEnabled();
    }
  }

  #checkStore() {
    const actual = this.stored.map(({ owner, log, hasEnded }) => {
      const isOfItsDeal = this.games.get(log.id)?.place.deals(log);
      return { id: log.id, owner, answers: log.inputs.length, hasEnded, isOfItsDeal };
    });
    const wanted = [...this.games].map(([id, { owner, answers, hasEnded }]) => {
      return { id, owner, answers, hasEnded, isOfItsDeal: true };
    });
    const byId = (a: { id: string }, b: { id: string }) => a.id.localeCompare(b.id);
    expect(actual.sort(byId), 'each game is stored once, under its player').toEqual(
      wanted.sort(byId),
    );
  }

  #checkScreen(sight: Sight) {
    const { tab } = this;
    expect(sight.screen).toBe(tab.screen);
    expect(placeAt(sight.address)?.path, 'the address is the one that was opened').toBe(
      tab.place?.path,
    );
    if (sight.named) expect(sight.named).toBe(PLAYERS[tab.player]);
    if (tab.screen !== 'board') return;
    expect(sight.question, 'the deal is the one that was opened').toBe(questionOf(this.log));
  }
}
