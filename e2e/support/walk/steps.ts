// Everything that the walk can do, and what it expects of each.
import { expect, type Page } from '@playwright/test';
import type { Random } from '../../../src/lib/engine/random';
import { FEEDBACK, matchOf, PLAYERS, type Screen, type Sight } from './observe';
import { placeAt, type Place } from './places';
import { eventually, type Walker } from './walker';

export interface Chance {
  random: Random;
  places: Place[];
}

export interface Step {
  /** How likely it is on each screen where it can be taken. */
  weights: Partial<Record<Screen, number>>;
  isPossible?(walker: Walker, sight: Sight): boolean;
  take(walker: Walker, chance: Chance): Promise<unknown>;
}

const COUNTDOWN = 3000;

function hide(page: Page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
  });
}

async function choosePlayer(page: Page, player: string) {
  const dialog = page.getByRole('dialog', { name: 'Who is playing?' });
  await dialog.getByRole('button', { name: PLAYERS[player] }).tap();
}

export async function openTab(walker: Walker, { random }: Chance) {
  const page = await walker.context.newPage();
  const player = random.pick(Object.keys(PLAYERS));
  walker.tabs.unshift({ page, player: walker.tabs.at(0)?.player ?? player, screen: 'home' });
  await page.goto('/');
  await choosePlayer(page, walker.tab.player);
}

async function open(walker: Walker, place: Place) {
  const { page, screen } = walker.tab;
  if (screen === 'home' && place.link) await page.getByRole('link', { name: place.link }).tap();
  else await leavingPage(page, () => page.goto(place.path));
  await eventually(async () => expect(placeAt(page.url())).toBeDefined());
  await walker.arrive();
  // A game's own page goes on to a challenge that waits.
  if (place.path.includes('?') || place.isChallenge) expect(walker.tab.place).toBe(place);
}

/** Does something that must take the page's view away, if only to put the same kind in its place. */
async function leavingPage(page: Page, action: () => Promise<unknown>) {
  await page.evaluate(() => document.querySelector('main')?.setAttribute('data-old', ''));
  await action();
  await expect(page.locator('main[data-old]'), 'it works at the first try').toHaveCount(0);
}

async function run(walker: Walker) {
  await walker.reach('board');
  await walker.context.clock.fastForward(COUNTDOWN + FEEDBACK);
}

async function begin(walker: Walker, name: string) {
  await walker.tap(name);
  await run(walker);
  await walker.adoptNewGame();
}

async function showResult(walker: Walker) {
  walker.game.hasEnded = true;
  await walker.reach('result');
}

async function travel(walker: Walker, steps: number) {
  const { page } = walker.tab;
  await leavingPage(page, () =>
    page.evaluate((by) => void setTimeout(() => history.go(by)), steps),
  );
  await walker.arrive();
}

const leadsAway = ({ tab }: Walker, addresses: string[]) =>
  addresses.some((address) => placeAt(address) !== tab.place);

export const STEPS = {
  open: {
    weights: { home: 12, start: 2, paused: 1, result: 2 },
    take: (walker, { random, places }) =>
      open(walker, random.pick(places.filter((place) => place !== walker.tab.place))),
  },
  'go home': {
    weights: { start: 1 },
    async take(walker) {
      const { page } = walker.tab;
      await page.getByRole('link', { name: 'All games' }).tap();
      await walker.reach('home');
      walker.tab.place = undefined;
    },
  },
  play: { weights: { start: 10 }, take: (walker) => begin(walker, 'Play') },
  'play again': { weights: { result: 2 }, take: (walker) => begin(walker, 'Play again') },
  'play and reload at once': {
    weights: { start: 2 },
    isPossible: ({ tab }) => tab.place?.isChallenge === true,
    async take(walker) {
      await walker.tap('Play');
      await walker.adoptNewGame();
      await walker.tab.page.reload();
      await walker.reach('paused');
    },
  },
  answer: {
    weights: { board: 5 },
    async take(walker, { random }) {
      const choice = random.int(0, 2);
      const match = matchOf(walker.log);
      match.play(choice, 0, match.at);
      match.advance(match.at + FEEDBACK);
      await walker.tab.page.getByTestId('choice').nth(choice).tap();
      await walker.context.clock.fastForward(FEEDBACK);
      walker.game.answers += 1;
      if (match.isOver) await showResult(walker);
    },
  },
  pause: {
    weights: { board: 4 },
    async take(walker) {
      await walker.tap('Pause');
      await walker.reach('paused');
    },
  },
  resume: {
    weights: { paused: 5 },
    async take(walker) {
      await walker.tap('Resume');
      await (walker.log.duration === 0 ? run(walker) : walker.reach('board'));
    },
  },
  end: {
    weights: { paused: 3 },
    isPossible: ({ log }) => log.duration > 0,
    async take(walker) {
      await walker.tap('End game');
      await showResult(walker);
    },
  },
  leave: {
    weights: { paused: 3 },
    async take(walker) {
      const { log, game } = walker;
      game.hasEnded = true;
      const wasSeen = log.origin !== 'fresh' && log.duration > 0;
      if (game.answers === 0 && !wasSeen) walker.games.delete(log.id);
      await walker.tap('Leave game');
      await walker.reach('start');
    },
  },
  'return to start': {
    weights: { result: 4 },
    async take(walker) {
      await walker.tap('Return to start');
      await returnToStart(walker);
    },
  },
  reload: {
    weights: { start: 1, board: 3, paused: 1, result: 1 },
    async take(walker) {
      const { page, game, place } = walker.tab;
      await page.reload();
      await (game ? walker.reach('paused') : walker.arrive());
      if (place?.isChallenge) expect(walker.tab.place).toBe(place);
    },
  },
  back: {
    weights: { home: 2, start: 2, board: 3, paused: 2, result: 3 },
    isPossible: (walker, { screen, before }) =>
      screen === 'board' || screen === 'result' || leadsAway(walker, before),
    async take(walker) {
      const { page, screen } = walker.tab;
      if (screen !== 'board' && screen !== 'result') return travel(walker, -1);
      await page.evaluate(() => history.back());
      await (screen === 'board' ? walker.reach('paused') : returnToStart(walker));
    },
  },
  forward: {
    weights: { home: 12, start: 8, paused: 8 },
    isPossible: (walker, { after }) => leadsAway(walker, after),
    take: (walker) => travel(walker, 1),
  },
  'switch player': {
    weights: { home: 2, start: 2, paused: 2 },
    isPossible: (_, { named }) => named !== undefined,
    async take(walker) {
      const { tab } = walker;
      tab.player = Object.keys(PLAYERS).find((id) => id !== tab.player) as string;
      await tab.page.getByTestId('profile-chip').tap();
      await choosePlayer(tab.page, tab.player);
      await walker.arrive();
    },
  },
  'other tab': {
    weights: { start: 1, board: 2, paused: 2, result: 1 },
    async take(walker, chance) {
      const { page, screen, place } = walker.tab;
      await hide(page);
      if (screen === 'board') await walker.reach('paused');
      if (walker.tabs.length === 1) {
        await openTab(walker, chance);
        return open(walker, place as Place);
      }
      const [tab] = walker.tabs.reverse();
      await tab.page.bringToFront();
      const hasEnded = tab.game !== undefined && walker.games.get(tab.game)?.hasEnded !== false;
      if (hasEnded || tab.screen === 'start') await returnToStart(walker);
      if (hasEnded && tab.screen === 'start') {
        await expect(tab.page.getByRole('alert')).toHaveText('That game ended in another tab.');
      }
    },
  },
} satisfies Record<string, Step>;

/** A challenge's page shows a try that another tab has begun, in place of its start view. */
function returnToStart(walker: Walker) {
  return walker.tab.place?.isChallenge ? walker.arrive() : walker.reach('start');
}
