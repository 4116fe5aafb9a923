// Each game from its start view to its end, played by what the page shows.
import { expect } from '@playwright/test';
import { answerTo } from '../../src/lib/games/shared/rules/problem';
import { workOut } from '../support/calculete';
import { fits, nearest, route } from '../support/numbernauts';
import { offScreen } from '../support/play';
import { byId, soon, type Tab } from './tab';

const ARROW_KEYS = { Left: '\uE012', Up: '\uE013', Right: '\uE014', Down: '\uE015' };
const ENTER = '\uE007';

/** Nothing of the board is off the screen. Its picture is kept for a person to look at. */
async function inspectBoard(tab: Tab, name: string) {
  await tab.photograph(name);
  expect(await tab.run(offScreen)).toEqual([]);
}

async function skipCountdown(tab: Tab) {
  await tab.see(byId('countdown'), '3');
  await tab.stepClock(3000);
  await soon(() => tab.read(byId('countdown'))).toEqual([]);
}

export async function rightAnswer(tab: Tab) {
  await tab.see(byId('question'), /\d/);
  return String(workOut((await tab.read(byId('question')))[0]));
}

/** Five questions, for 5 points. */
export async function playCalculete(tab: Tab) {
  // The custom form loads late, and moves Play down.
  await tab.see('label', 'Questions');
  await tab.click(byId('play'));
  for (let question = 1; question <= 5; question++) {
    await tab.see('.hud strong', `${question}/5`);
    const answer = await rightAnswer(tab);
    if (question === 2) await inspectBoard(tab, 'calculete');
    if (question % 2) await tab.click(byId('choice'), answer);
    else await tab.type(String((await tab.read(byId('choice'))).indexOf(answer) + 1));
  }
}

async function collect(tab: Tab, { right }: { right: boolean }) {
  const [criterion] = await tab.read(byId('criterion'));
  const labels = await tab.read(byId('cell'));
  const numbers = labels.map((label) => parseInt(label));
  const here = labels.findIndex((label) => label.includes('you are here'));
  const goals = [...numbers.keys()].filter(
    (cell) => !isNaN(numbers[cell]) && fits(criterion, numbers[cell]) === right,
  );
  const goal = nearest(here, goals);
  if (right && goal !== here) await tab.click(byId('cell'), goal);
  else
    await tab.type(
      route(here, goal)
        .map((step) => ARROW_KEYS[step as 'Up'])
        .join(''),
    );
  await tab.see(`[data-cell="${goal}"]`, /you are here/);
  await tab.type(' ');
  await tab.see(`[data-cell="${goal}"]`, /^empty/);
}

/** Three right numbers by mouse, for 30 points, and three wrong ones by the arrow keys. */
export async function playNumbernauts(tab: Tab) {
  await tab.click(byId('play'));
  await tab.see(byId('cell'), /you are here/);
  for (let found = 0; found < 3; found++) await collect(tab, { right: true });
  await collect(tab, { right: false });
  await inspectBoard(tab, 'numbernauts');
  for (let life = 0; life < 2; life++) await collect(tab, { right: false });
}

/** The form of custom cues loads late, and moves Play down. */
export async function pressPlayUnderCues(tab: Tab) {
  await tab.see('label', 'Variable n');
  await tab.click(byId('play'));
}

/** 1-back with position and image, and a perfect memory. */
export async function playSmartipants(tab: Tab) {
  await tab.stepClock(0);
  await pressPlayUnderCues(tab);
  await tab.click('button', 'Skip the guide');
  await skipCountdown(tab);
  let earlier: Record<string, string> = {};
  for (let round = 1; round <= 21; round++) {
    await tab.see(byId('round'), `${round}/21`);
    const seen = await tab.run(
      (selector) => {
        const shape = document.querySelector(selector) as Element;
        const { x, y } = shape.getBoundingClientRect();
        return { Position: `${x} ${y}`, Image: getComputedStyle(shape).clipPath };
      },
      `${byId('scene')} [role=img] span`,
    );
    if (round === 2) await inspectBoard(tab, 'smartipants');
    await tab.stepClock(600);
    if (seen.Position === earlier.Position) await tab.click(byId('cue'), 'Position');
    if (seen.Image === earlier.Image) await tab.type('j');
    await tab.stepClock(2400);
    earlier = seen;
  }
}

/** Four answers, by the pad and by the keyboard, for 40 points. */
export async function playMathRace(tab: Tab) {
  await tab.stepClock(0);
  await tab.click(byId('play'));
  await skipCountdown(tab);
  for (let solved = 1; solved <= 4; solved++) {
    await tab.stepClock(1000);
    const answer = await rightAnswer(tab);
    if (solved % 2) await tab.type(answer);
    else for (const digit of answer) await tab.click('button', digit);
    await tab.see(byId('score'), `${solved * 10}`);
  }
  await inspectBoard(tab, 'math-race');
  await tab.stepClock(60_000);
}

/** Turns all six cards, and then the pairs that are left. Returns the tries. */
export async function playCognizance(tab: Tab) {
  const pictures: string[] = [];
  let tries = 0;
  async function tryPair(...pair: number[]) {
    for (const card of pair) {
      await tab.click(byId('card'), card);
      await tab.see(byId('card'), new RegExp(`^Card ${card + 1}, (?!face down)`));
      pictures[card] = (await tab.read(byId('card')))[card].split(', ')[1];
    }
    tries++;
  }

  await tab.stepClock(0);
  await tab.click(byId('play'));
  await skipCountdown(tab);
  for (const card of [0, 2, 4]) {
    await tryPair(card, card + 1);
    if (card === 0) await inspectBoard(tab, 'cognizance');
    await tab.stepClock(1000);
  }
  for (const picture of new Set(pictures)) {
    const [first, second] = [pictures.indexOf(picture), pictures.lastIndexOf(picture)];
    const wasFound = first % 2 === 0 && second === first + 1;
    if (wasFound) continue;
    await tab.stepClock(1000);
    await tryPair(first, second);
  }
  return tries;
}

/** Right answers of 40 s each, by the pad and by the keyboard, until the lesson's time is used. */
export async function playLesson(tab: Tab) {
  await tab.see(byId('question'), /\d/);
  await soon(() => tab.read(byId('early-play'))).toEqual([]);
  await inspectBoard(tab, 'lesson');
  const unfinished = '[role=progressbar]:not([aria-valuenow="100"])';
  for (let answers = 0; (await tab.read(unfinished)).length > 0; answers++) {
    await tab.stepClock(40_000);
    const [shown] = await tab.read(byId('question'));
    const answer = String(answerTo(shown.replace('−', '-').replace('▢', '?')));
    if (answers % 2) await tab.type(answer + ENTER);
    else for (const key of [...answer, 'Enter']) await tab.click('button', key);
  }
}
