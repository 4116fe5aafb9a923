import type { BrowserContext } from '@playwright/test';
import { stream } from '../../../src/lib/engine/random';
import { look, plantPlayers, type Sight } from './observe';
import { NOON, type Place } from './places';
import { openTab, STEPS, type Step } from './steps';
import { Walker } from './walker';

/** A timed game is not resumed beyond this, so that its clock never runs out by chance. */
const LONGEST_GAME = 30_000;

type Name = keyof typeof STEPS;

function choicesFor(walker: Walker, sight: Sight): Name[] {
  const { screen, game } = walker.tab;
  if (game && walker.log.duration > LONGEST_GAME) return [screen === 'board' ? 'pause' : 'end'];
  return (Object.entries(STEPS) as [Name, Step][]).flatMap(([name, step]) => {
    const weight = step.weights[screen] ?? 0;
    return weight > 0 && step.isPossible?.(walker, sight) !== false ? Array(weight).fill(name) : [];
  });
}

/** Takes random steps through the app, and checks it after each. A failure names the steps. */
export async function walk(context: BrowserContext, seed: string, length: number, places: Place[]) {
  const chance = { random: stream(seed, 'walk'), places };
  const walker = new Walker(context);
  const taken: string[] = [];

  await context.clock.install({ time: NOON });
  const first = await context.newPage();
  await plantPlayers(first);
  await first.close();
  await openTab(walker, chance);

  while (taken.length < length) {
    const name = chance.random.pick(choicesFor(walker, await look(walker.tab.page)));
    walker.tapsTwice = chance.random.chance(35);
    taken.push(name);
    try {
      await STEPS[name].take(walker, chance).catch(async (error: unknown) => {
        // A dead end is the better explanation of a step that went wrong.
        await walker.checkWayOut();
        throw error;
      });
      await walker.check();
    } catch (error) {
      const steps = `Seed ${seed}, at ${walker.tab.page.url()}, after: ${taken.join(', ')}`;
      throw new Error(`${steps}\n${(error as Error).message}`, { cause: error });
    }
  }
}
