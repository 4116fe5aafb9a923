// Name parts or games to run only those: `tsx bench/phone/main.ts firstVisit calculete --runs=1`.
import { chromium } from '@playwright/test';
import { parseArgs } from 'node:util';
import { findChromium } from '../../scripts/browser.js';
import { RUNS } from '../support/figures';
import { firstQuestion } from './first-question';
import { inputToPaint, onsets } from './frames';
import { heap } from './heap';
import { shiftAndIdle } from './idle';
import { firstVisit, installedVisit } from './loading';
import { GAMES } from './playing';
import { scenes } from './scenes';
import { startSites } from './sites';

const PARTS = {
  firstVisit,
  installedVisit,
  firstQuestion,
  inputToPaint,
  onsets,
  heap,
  shiftAndIdle,
  scenes,
};
const NAMES = [...Object.keys(PARTS), ...GAMES];

const { positionals: named, values } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string' } },
});
const runs = Number(values.runs ?? RUNS);
if (!named.every((name) => NAMES.includes(name)) || !Number.isInteger(runs) || runs < 1) {
  console.error(`Give --runs=N, from 1 up, or any of: ${NAMES.join(', ')}.`);
  process.exit(2);
}

function chosenAmong(all: string[]): string[] {
  const chosen = all.filter((name) => named.includes(name));
  return chosen.length > 0 ? chosen : all;
}

const sites = await startSites();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  for (const name of chosenAmong(Object.keys(PARTS)))
    await PARTS[name as keyof typeof PARTS]({ browser, sites, games: chosenAmong(GAMES), runs });
} finally {
  await browser.close();
  await sites.stop();
}
