import { afterEach, describe, expect, test, vi } from 'vitest';
import { localDay } from '../../../engine/record';
import { standingOf } from '../../../engine/standing';
import { verify } from '../../../engine/verify';
import { smartipants } from '../rules/v1';
import { readStats } from './read';

const padded = (start: string, columns = 25) =>
  [...start.split(','), ...Array(columns).fill('0')].slice(0, columns).join();
const LINES = [
  padded('2024-03-09 18:02:11,D3B,64,2,3,30,29,0,4,71,57'),
  padded('2024-03-13 00:15:59,Q2B,55,28,2,25,24,1,1,40,50,60,0,0,0,70', 27),
];
const FILE = `${LINES.join('\r\n')}\r\n`;

const read = (file: string | Uint8Array, answer?: string) =>
  readStats(typeof file === 'string' ? new TextEncoder().encode(file) : file, answer);

function gamesIn(file: string | Uint8Array, answer?: string) {
  const reading = read(file, answer);
  if (reading.kind !== 'games') throw new Error(JSON.stringify(reading));
  return reading;
}

const withDates = (...dates: string[]) =>
  LINES.map((line, index) => dates[index] + line.slice(19)).join('\n');

afterEach(() => vi.unstubAllEnvs());

test('a row becomes an unranked game that the server accepts', () => {
  const { records, leftOut } = gamesIn(FILE);
  expect(leftOut).toEqual([]);
  expect(records).toMatchObject([
    {
      id: 'bw-28500122-4-2-3-64-71-57',
      duration: 87_000,
      settings: { cues: ['position', 'audio'], n: 3, roundMs: 3000 },
      result: { stats: { n: 3, accuracy: 640, position: 710, audio: 570 } },
    },
    {
      result: {
        stats: { n: 2, accuracy: 550, position: 400, audio: 500, colour: 600, image: 700 },
      },
    },
  ]);
  expect(standingOf(smartipants, records[0])).toMatchObject({
    key: null,
    topFive: null,
    dealBoard: null,
  });
});

test('every mode that we have gives a valid record with its cues', () => {
  const modes = [2, 3, 10, 11, 20, 21, 22, 23, 24, 25, 26, 27, 28];
  const { records } = gamesIn(
    modes.map((mode) => padded(`2024-03-09 18:02:11,X,64,${mode},3,7,29`)).join('\n'),
  );
  const initials = records.map(({ settings }) =>
    (settings.cues as string[]).map((cue) => cue[0]).join(''),
  );
  expect(initials.join(' ')).toBe('pa pca p a pc pi ca ia ci pci pia cia pcia');
  expect(records.filter((record) => !verify(record, [smartipants]).ok)).toEqual([]);
});

test('a game has the same id and day in every time zone', () => {
  const seen = ['America/Chicago', 'Pacific/Auckland'].map((zone) => {
    vi.stubEnv('TZ', zone);
    const [, game] = gamesIn(FILE).records;
    return [game.id, localDay(game), game.utcOffset];
  });
  expect(seen).toEqual([
    [seen[1][0], '2024-03-13', -300],
    [seen[0][0], '2024-03-13', 780],
  ]);
});

describe('a file that another program saved reads the same', () => {
  const utf16 = Buffer.from(`\ufeff${FILE}`, 'utf16le');
  test.each(
    Object.entries({
      semicolons: FILE.replaceAll(',', ';'),
      'tabs in one row': `${LINES[0].replaceAll(',', '\t')}\n${LINES[1]}`,
      'old Mac line ends': LINES.join('\r'),
      'a title, a header and empty rows': `sep=,\nMy games\ndate,label,percent,mode\n\n${LINES.join('\n,,,,\n')}`,
      'every cell quoted': LINES.map((line) => `"${line.replaceAll(',', '","')}"`).join('\n'),
      'every line quoted': LINES.map((line) => `"${line}"`).join('\n'),
      'row numbers': LINES.map((line, index) => `${index},${line}`).join('\n'),
      'decimal commas and percent signs': FILE.replaceAll(',', ';').replace(
        ';64;2;',
        ';64 %;2,00;',
      ),
      exponents: FILE.replace(',64,', ',6.4E+01,'),
      'a byte-order mark': `\ufeff${FILE}`,
      'UTF-16': utf16,
      'UTF-16, big end first': Buffer.from(utf16).swap16(),
      'UTF-16 with no mark': utf16.subarray(2),
      'the 16 and 17 columns of old versions': LINES.map((line, index) =>
        line
          .split(',')
          .slice(0, 17 - index)
          .join(),
      ).join('\n'),
      'American dates': withDates('3/9/24 6:02:11 PM', '3/13/24 12:15:59 AM'),
      'British dates': withDates('09/03/2024 18:02:11', '13/03/2024 00:15:59'),
      'Finnish times': withDates('9.3.2024 klo 18.02.11', '13.3.2024 0.15.59'),
      'Spanish halves of the day': withDates(
        '9/3/2024 6:02:11\u00a0p. m.',
        '13/3/2024 12:15:59 a. m.',
      ),
      'Chinese and Japanese halves': withDates(
        '2024/3/9 下午 06:02:11',
        '2024年3月13日 午前0:15:59',
      ),
      'Korean halves': withDates('2024. 3. 9. 오후 6:02:11', '2024-03-13 오전 12:15:59'),
      'Arabic digits': withDates('٩\u200f/٣\u200f/٢٠٢٤ ٦:٠٢:١١ م', '١٣/٣/٢٠٢٤ ١٢:١٥:٥٩ ص'),
      'a date that its commas cut up': withDates(
        'March 9, 2024, 6:02:11 PM',
        '2024-03-13,00:15:59',
      ),
      'weekdays and other languages': withDates(
        'sábado 9 de marzo de 2024 18:02:11',
        'Mi. 13. März 2024 00:15:59',
      ),
      'German dates': withDates('09.03.2024 18:02:11', '13.03.2024 00:15:59'),
      'ISO dates': withDates('2024-03-09T18:02:11.000', '2024/03/13 00:15:59'),
      'month names': withDates('"March 9, 2024 6:02:11 PM"', '13-Mar-24 00:15:59'),
      'spreadsheet serial numbers': withDates('45360.7515162037', '45364.011099537'),
    }),
  )('%s', (_, file) => {
    expect(gamesIn(file).records).toEqual(gamesIn(FILE).records);
  });
});

test('dates that could be read either way are asked about', () => {
  const file = withDates('03/09/2024 18:02', '03/10/2024 00:15');
  expect(read(file)).toMatchObject({
    kind: 'question',
    question: expect.stringContaining('“03/09/2024 18:02”'),
  });
  expect(gamesIn(file, 'day-first').records.map(localDay)).toEqual(['2024-09-03', '2024-10-03']);
  expect(gamesIn(file, 'month-first').records.map(localDay)).toEqual(['2024-03-09', '2024-03-10']);
});

test('a year of two digits that could be a day is asked about', () => {
  const file = withDates('24/03/09 18:02', '24/03/13 00:15');
  expect(read(file)).toMatchObject({ answers: [{ label: 'The day' }, { label: 'The year' }] });
  expect(gamesIn(file, 'year-first').records.map(localDay)).toEqual(['2024-03-09', '2024-03-13']);
});

test('a copy that lost its seconds holds the same games', () => {
  const idsIn = (file: string) => gamesIn(file).records.map(({ id }) => id);
  expect(idsIn(withDates('3/9/24 6:02 PM', '3/13/24 12:15 AM'))).toEqual(idsIn(FILE));
});

test('the seconds and a named zone count, wherever the file is read', () => {
  vi.stubEnv('TZ', 'America/Chicago');
  const { records } = gamesIn(withDates('2024-03-09T18:02:11+05:30', '2024-03-13 00:15:59 UTC'));
  expect(
    records.map(({ startedAt, utcOffset }) => [new Date(startedAt).toJSON(), utcOffset]),
  ).toEqual([
    ['2024-03-09T12:32:11.000Z', 330],
    ['2024-03-13T00:15:59.000Z', 0],
  ]);
});

test.each([
  '2024-03-09 晚上 6:02:11',
  '2024-03-09 \ufffd\ufffd 6:02:11',
  '2024-03-09 evening 6:02:11',
  '2024-03-09 18:02:11 EST',
  '2024-03-09 18:02:11 PM',
  '2024-03-09 18:02:61',
  '2024-03-09 18:02:11+25:00',
  'Monday 2024-03-09 18:02:11',
  '9 marsupial 2024 18:02:11',
  '9/3/2567 18:02:11',
])('a date with a part that is not understood is refused by name: %s', (date) => {
  const { records, leftOut } = gamesIn(withDates(date, '2024-03-13 00:15:59'));
  expect(records).toHaveLength(1);
  expect(leftOut).toEqual([expect.stringContaining(`line 1 starts with “${date}”`)]);
});

test('before November 2009 a round was timed in quarters of a second', () => {
  const rows = ['2009-10-31 20:00:00,D2B,70,2,2,12,22', '2009-11-01 20:00:00,D2B,70,2,2,30,22'];
  const { records } = gamesIn(rows.map((row) => padded(row, 16)).join('\n'));
  const game = { duration: 66_000, settings: { roundMs: 3000 } };
  expect(records).toMatchObject([game, game]);
  expect(records.filter((record) => !verify(record, [smartipants]).ok)).toEqual([]);
});

test('no row is dropped in silence', () => {
  const file = [
    'date,label',
    LINES[0],
    LINES[0],
    padded('2024-03-09 18:05:00,DC2B,50,4,2,30,24'),
    padded('2024-03-09 18:07:00,D21B,50,2,21,30,24'),
    padded('2024-03-09 18:09:00,D2B,640,2,2,30,24'),
    padded('2024-02-30 18:09:00,D2B,64,2,2,30,24'),
    LINES[1].slice(0, 40),
  ].join('\n');
  const { records, leftOut } = gamesIn(file);
  expect(records).toHaveLength(1);
  expect(leftOut).toEqual([
    '2 games of a kind that Smartipants does not have: mode 4, 21-back.',
    '3 rows that could not be read: line 6 has “640” in column 3, where the percentage should be a whole number up to 100; line 7 starts with “2024-02-30 18:09:00”, not with a date and time like 2024-03-09 18:02:11; line 8 has only 9 columns, where a game has at least 16.',
    '1 row that the file has twice.',
    '1 line of text, such as a header: line 1.',
  ]);
});

test('a file with no game says what it has instead, and names the first of many faults', () => {
  const modes = [4, 5, 6, 7, 8].map((mode) => padded(`2024-03-09 18:05:00,X,50,${mode},2,30,24`));
  expect(read([...modes, padded('2024-03-09 18:09:00,D2B,,2,2,30,24')].join('\n'))).toEqual({
    kind: 'problem',
    problem:
      'No game in this file can be imported. It has 5 games of a kind that Smartipants does not have: mode 4, mode 5, mode 6, and 2 more. It has 1 row that could not be read: line 6 has nothing in column 3, where the percentage should be a whole number up to 100.',
  });
});

test.each([
  ['', 'This file is empty.'],
  ['PK\x03\x04', 'This is a workbook'],
  [new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1]), 'This is a workbook'],
  ['{\\rtf1', 'This is a formatted document.'],
  ['[DEFAULT]\nGAME_MODE = 2', 'No line of this file starts with a date'],
  [
    withDates('2024-03-09', '2024-03-13'),
    'line 1 starts with “2024-03-09”, not with a date and time',
  ],
])('the wrong file gets its reason: %#', (file, reason) => {
  expect(read(file)).toEqual({ kind: 'problem', problem: expect.stringContaining(reason) });
});
