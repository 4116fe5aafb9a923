// Usage: npm run bench:faults [-- SEED]
import { isClean } from '../../src/testing/simulation/audit';
import { FAULTS } from '../../src/testing/simulation/faults';
import { simulate, type Report } from '../../src/testing/simulation/simulate';
import { printVerdict } from '../support/figures';
import { withServer } from '../support/games';

const [seed = 'faults'] = process.argv.slice(2);
const SIZE = { seed, games: 10_000, eachFault: 96, eachKill: 16, restores: 8, visits: 40 };

function print({ games, corrections, strikes, audits, inClass }: Report): void {
  console.log(`${games} games through ${strikes.length} faults, with the seed "${seed}"`);
  console.table({ games: corrections });
  const rows = Object.keys(FAULTS).map((name) => {
    const paths = strikes.filter(({ fault }) => fault === name).map(({ path }) => path);
    const on = (pattern: RegExp): number => paths.filter((path) => pattern.test(path)).length;
    const struck = {
      'on a push': on(/push/),
      'on a removal': on(/marks/),
      'on a pull': on(/pull/),
      'on a repair': on(/ids|fetch/),
    };
    return [name, { faults: paths.length, ...struck }];
  });
  console.table(Object.fromEntries(rows));
  console.table(Object.fromEntries(audits.map(({ place, ...counts }) => [place, counts])));
  console.log(`${inClass.reports.length} reports checked. Wrong:`, inClass.findings);
}

const report = await withServer((server) => simulate(server, SIZE));
print(report);
printVerdict(
  'no game lost, doubled, misfiled or resurrected, and every board right',
  report.audits.every(isClean),
);
printVerdict(
  'every report and summary equal to one rebuilt from the games, and all set work kept',
  report.inClass.findings.length === 0,
);
