// Usage: npx tsx bench/server/main.ts [PART …]. The part `size` needs the sqlite3 command and 6 GB of disk.
import { measureBacklog } from './backlog';
import { measureCapacity } from './capacity';
import { measureLargeAccount } from './large-account';
import { measureOpenBoards } from './open-boards';
import { measureReplay } from './replay';
import { measureReport } from './report';
import { measureSize } from './size';

const PARTS: Record<string, () => Promise<void>> = {
  replay: measureReplay,
  backlog: measureBacklog,
  boards: measureOpenBoards,
  capacity: measureCapacity,
  account: measureLargeAccount,
  report: measureReport,
  size: measureSize,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((part) => Object.hasOwn(PARTS, part))) {
  throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
}
for (const part of chosen) await PARTS[part]();
