import { MAX_DURATION, RECORD_FORMAT, type GameRecord } from '../../../engine/record';
import { plural, t } from '../../../locales/text';
import type { Cue } from '../rules/cues';
import { smartipants } from '../rules/v1';
import { LARGEST_N, ROUND_TIME, type SmartipantsSettings } from '../rules/settings';
import { readTime, type DateOrder } from './dates';
import type { Row } from './rows';

/** As the oldest versions wrote. Later ones added columns at the end. */
const LEAST_COLUMNS = 16;
const LONGEST_QUOTE = 40;
/** Until then, a round was timed in quarters of a second. */
const TENTHS_SINCE = Date.UTC(2009, 10);

const COLUMNS = {
  percentage: 2,
  mode: 3,
  n: 4,
  ticks: 5,
  rounds: 6,
  number: 8,
  position: 9,
  audio: 10,
  colour: 11,
  image: 15,
};
type Column = keyof typeof COLUMNS;

const MODES: Partial<Record<number, (Column & Cue)[]>> = {
  2: ['position', 'audio'],
  3: ['position', 'colour', 'audio'],
  10: ['position'],
  11: ['audio'],
  20: ['position', 'colour'],
  21: ['position', 'image'],
  22: ['colour', 'audio'],
  23: ['image', 'audio'],
  24: ['colour', 'image'],
  25: ['position', 'colour', 'image'],
  26: ['position', 'image', 'audio'],
  27: ['colour', 'image', 'audio'],
  28: ['position', 'colour', 'image', 'audio'],
};

/** Its message names the line, and tells the player why it gives no game. */
export class UnreadableRow extends Error {}

/** A game of a kind that Smartipants does not have. Its message names the kind. */
export class UnsupportedGame extends Error {}

export function shortened(cell: string): string {
  return cell.length > LONGEST_QUOTE ? `${cell.slice(0, LONGEST_QUOTE)}…` : cell;
}

function columnName(column: Column): string {
  return {
    percentage: t('the percentage'),
    mode: t('the mode'),
    n: t('n'),
    ticks: t('the round time'),
    rounds: t('the number of rounds'),
    number: t('the game’s number'),
    position: t('the position percentage'),
    audio: t('the audio percentage'),
    colour: t('the colour percentage'),
    image: t('the image percentage'),
  }[column];
}

function wholeNumberIn({ line, cells }: Row, column: Column, most: number): number {
  const cell = cells[COLUMNS[column]];
  const digits = /^\+?(\d+(?:[.,]\d+)?(?:e\+?\d+)?) ?%?$/i.exec(cell)?.[1];
  const value = Number(digits?.replace(',', '.'));
  if (Number.isInteger(value) && value <= most) return value;
  const values = {
    line,
    cell: shortened(cell),
    column: COLUMNS[column] + 1,
    name: columnName(column),
    most,
  };
  throw new UnreadableRow(
    cell
      ? t(
          'line {line} has “{cell}” in column {column}, where {name} should be a whole number up to {most}',
          values,
        )
      : t(
          'line {line} has nothing in column {column}, where {name} should be a whole number up to {most}',
          values,
        ),
  );
}

function nearestRoundTime(time: number): number {
  const { least, most, step } = ROUND_TIME;
  return Math.min(most, Math.max(least, Math.round(time / step) * step));
}

/** This device's offset from UTC at that time of that day, which is the best guess that there is. */
function offsetAt(wallClock: number): number {
  return (
    0 - Math.round(new Date(new Date(wallClock).toISOString().slice(0, -1)).getTimezoneOffset())
  );
}

export function gameOf(row: Row, order: DateOrder): GameRecord<SmartipantsSettings> {
  const { line, cells } = row;
  const time = readTime(cells[0], order);
  if (!time) {
    throw new UnreadableRow(
      t('line {line} starts with “{cell}”, not with a date and time like 2024-03-09 18:02:11', {
        line,
        cell: shortened(cells[0]),
      }),
    );
  }
  if (cells.length < LEAST_COLUMNS) {
    throw new UnreadableRow(
      plural(
        cells.length,
        'line {line} has only {count} column, where a game has at least {least}',
        'line {line} has only {count} columns, where a game has at least {least}',
        { line, least: LEAST_COLUMNS },
      ),
    );
  }
  const mode = wholeNumberIn(row, 'mode', 99_999);
  const n = wholeNumberIn(row, 'n', 999);
  const cues = MODES[mode];
  if (!cues) throw new UnsupportedGame(t('mode {mode}', { mode }));
  if (n < 1 || n > LARGEST_N) throw new UnsupportedGame(t('{n}-back', { n }));

  const percentage = wholeNumberIn(row, 'percentage', 100);
  const byCue = cues.map((cue) => wholeNumberIn(row, cue, 100));
  const { wallClock, utcOffset = offsetAt(wallClock) } = time;
  const tick = wallClock < TENTHS_SINCE ? 250 : 100;
  const roundMs = tick * wholeNumberIn(row, 'ticks', 9999);
  const rounds = wholeNumberIn(row, 'rounds', 99_999);
  const number = wholeNumberIn(row, 'number', 9999);
  return {
    format: RECORD_FORMAT,
    // Made of the row alone, so that it is the same on every device and in every time zone.
    // It stops at the minute, since spreadsheets drop the seconds.
    id: ['bw', Math.floor(wallClock / 60_000), number, mode, n, percentage, ...byCue].join('-'),
    game: smartipants.id,
    version: 1,
    settings: { mode: 'standard', cues, n, variable: false, roundMs: nearestRoundTime(roundMs) },
    seed: '',
    seat: 0,
    origin: 'imported',
    startedAt: wallClock - utcOffset * 60_000,
    utcOffset,
    duration: Math.min(rounds * roundMs, MAX_DURATION),
    inputs: [],
    pauses: [],
    ending: 'finished',
    result: {
      score: 0,
      stats: {
        n,
        accuracy: 10 * percentage,
        ...Object.fromEntries(cues.map((cue, index) => [cue, 10 * byCue[index]])),
      },
      rounds: [],
    },
  };
}
