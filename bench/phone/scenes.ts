// What a scene costs: the same build, with its `data-scene` layers shown and hidden.
import type { Browser, Page } from '@playwright/test';
import { nearest } from '../../e2e/support/numbernauts';
import { range } from '../../src/lib/engine/random';
import { percentile, printVerdict, rounded } from '../support/figures';
import type { Bench } from './bench';
import { FRAME, slowPage, visit, withPhone } from './phone';
import { PLAYERS, pressAway, type Player } from './playing';
import { tasksDuring } from './tasks';

const LONG_TASK = 50;
/** In this order, a machine that grows slower or faster favours neither. */
const TURNS = ['shown', 'hidden', 'hidden', 'shown'] as const;

interface Costs {
  paints: number[];
  tasks: number[];
}

function labelsOf(page: Page, selector: string): Promise<string[]> {
  return page.evaluate(
    (all) => [...document.querySelectorAll(all)].map(({ ariaLabel }) => ariaLabel ?? ''),
    selector,
  );
}

/** Walks to the even numbers of the first level, and collects them. */
const collector: Player['next'] = async (page) => {
  const selector = '[data-testid=cell]';
  const labels = await labelsOf(page, selector);
  const here = labels.findIndex((label) => label.includes('you are here'));
  const even = [...labels.keys()].filter((cell) => parseInt(labels[cell]) % 2 === 0);
  return { index: nearest(here, even) };
};

/** Turns the cards in order, and takes each pair as soon as both of its cards are known. */
function pairFinder(): Player['next'] {
  const selector = '[data-testid=card]';
  let names: string[] = [];
  let last = 0;
  return async (page, press) => {
    const labels = await labelsOf(page, selector);
    if (press === 0) names = [];
    else names[last] = labels[last].split(', ')[1];
    const open = range(0, names.length - 1).filter((card) => !labels[card].includes('matched'));
    const twinOf = (card: number): number | undefined =>
      open.find((other) => other !== card && names[other] === names[card]);
    const known = press % 2 ? twinOf(last) : open.find((card) => twinOf(card) !== undefined);
    last = known ?? names.length;
    return { index: last };
  };
}

/** They score, since that is when a scene has the most to draw. */
const SCORERS: Record<string, Player> = {
  numbernauts: { ...PLAYERS.numbernauts, next: collector },
  'math-race': PLAYERS['math-race'],
  cognizance: { ...PLAYERS.cognizance, next: pairFinder() },
};

/** Tasks count from the tap on Play, so that they include the scene's first drawing. */
function play(browser: Browser, site: string, player: Player, isHidden: boolean): Promise<Costs> {
  return withPhone(
    browser,
    async (phone) => {
      const page = await slowPage(phone, { slowNetwork: false });
      await visit(page, site + player.path);
      if (isHidden)
        await page.addStyleTag({ content: '[data-scene] { display: none !important }' });
      await page.waitForTimeout(600);
      let paints: number[] = [];
      const tasks = await tasksDuring(browser, page, async () => {
        ({ paints } = await pressAway(page, player));
      });
      const layers = await page.locator('[data-scene]').count();
      if (layers === 0) throw new Error(`${player.path} has no scene.`);
      return { paints, tasks };
    },
    // Else the precache would download during play.
    { serviceWorkers: 'block' },
  );
}

function summarise(games: Costs[]): { p95: number; longest: number; long: number } {
  const paints = games.flatMap((game) => game.paints);
  const tasks = games.flatMap((game) => game.tasks);
  return {
    p95: percentile(paints, 95),
    longest: percentile(tasks, 100),
    long: tasks.filter((task) => task > LONG_TASK).length,
  };
}

export async function scenes({ browser, sites, games: chosen }: Bench): Promise<void> {
  for (const [name, player] of Object.entries(SCORERS)) {
    if (!chosen.includes(name)) continue;
    const games = { shown: [] as Costs[], hidden: [] as Costs[] };
    for (const turn of TURNS) {
      games[turn].push(await play(browser, sites.app, player, turn === 'hidden'));
    }
    const [shown, hidden] = [summarise(games.shown), summarise(games.hidden)];
    printVerdict(
      `Key to paint, p95, ${name}: ${rounded(shown.p95)} ms with the scene, ${rounded(hidden.p95)} ms without (within one frame)`,
      shown.p95 - hidden.p95 <= FRAME,
    );
    printVerdict(
      `Longest task, ${name}: ${rounded(shown.longest)} ms with the scene, ${rounded(hidden.longest)} ms without; over ${LONG_TASK} ms: ${shown.long} and ${hidden.long} (none added)`,
      shown.long <= hidden.long,
    );
  }
}
