// Adds a recorded game and a hash of its deals for each mode that has none. It changes no old line.
import { readFileSync, writeFileSync } from 'node:fs';
import { range } from '../src/lib/engine/random';
import type { Deal, GameRecord, Settings } from '../src/lib/engine/record';
import type { Rules } from '../src/lib/engine/rules';
import { sameJson } from '../src/lib/engine/same-json';
import { ALL_RULES } from '../src/lib/games/rules';
import { dealHash, type PinnedDeal } from '../src/testing/deal-hash';
import { isOfMode, modesOf, settingsToPin } from '../src/testing/modes';
import { playedRecord } from '../src/testing/records';
import { SAMPLES } from '../src/testing/samples';

const FOLDER = 'src/lib/games/fixtures';

function read<Entry>(name: string): Entry[] {
  return JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8')) as Entry[];
}

function write(name: string, entries: unknown[]): void {
  const lines = entries.map((entry) => JSON.stringify(entry));
  writeFileSync(`${FOLDER}/${name}`, `[\n${lines.join(',\n')}\n]\n`);
}

function settingsIn(pinned: Omit<Deal, 'seed'>[], rules: Rules): Settings[] {
  const own = pinned.filter(({ game, version }) => game === rules.id && version === rules.version);
  return own.map(({ settings }) => settings);
}

function sharesModeAndLeaderboard(rules: Rules, one: Settings, other: Settings): boolean {
  const isOneMode = modesOf(rules).some((mode) => isOfMode(one, mode) && isOfMode(other, mode));
  return isOneMode && rules.category(one).board === rules.category(other).board;
}

const firstRecords = read<GameRecord>('format-1.json');
const records = read<GameRecord>('modes.json');
const deals = read<PinnedDeal>('deals.json');

for (const rules of ALL_RULES) {
  for (const settings of settingsToPin(rules)) {
    const recorded = [...firstRecords, ...records];
    if (
      !settingsIn(recorded, rules).some((old) => sharesModeAndLeaderboard(rules, old, settings))
    ) {
      const bots = range(1, rules.seats(settings)).map(SAMPLES[rules.id].bot);
      records.push(playedRecord(rules, settings, `pinned${recorded.length}`, bots));
    }
    if (!settingsIn(deals, rules).some((old) => sameJson(old, settings))) {
      deals.push({
        game: rules.id,
        version: rules.version,
        settings,
        hash: dealHash(rules, settings),
      });
    }
  }
}
write('modes.json', records);
write('deals.json', deals);
