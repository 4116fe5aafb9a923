// Pictures as data, measured in counters. `ui/Counters.svelte` and `ui/NumberLine.svelte` draw them.
import { range } from '../../../engine/random';

export type Tone = 'first' | 'second' | 'third' | 'removed';

export interface Counter {
  tone: Tone;
  /** What it stands for, where that is more than one. */
  worth?: number;
  /** The number that is said at this counter while counting. */
  count?: number;
}

interface Place {
  x: number;
  y: number;
}

export interface CounterPicture {
  kind: 'counters';
  width: number;
  height: number;
  counters: (Counter & Place)[];
  /** The top left corners of ten-frames. */
  frames: Place[];
  /** Running totals at the ends of rows. */
  totals: ({ total: number } & Place)[];
}

export interface LinePicture {
  kind: 'line';
  /** Where the jumps start and land, in their order. */
  stops: number[];
}

export type Picture = CounterPicture | LinePicture;

export const JUMP_TONES = ['first', 'second', 'third'] as const;
export const FRAME = { width: 5, height: 2 };
/** Parts are set apart as well as coloured, for a player who cannot tell the colours. */
const GAP = 0.35;
const TOTAL_WIDTH = 1.8;

export function some(count: number, tone: Tone, worth?: number): Counter[] {
  return Array.from({ length: count }, () => ({ tone, worth }));
}

function picture(
  parts: Pick<CounterPicture, 'counters'> & Partial<CounterPicture>,
): CounterPicture {
  const { counters, frames = [], totals = [] } = parts;
  const corners = [
    ...counters.map(({ x, y }) => [x + 1, y + 1]),
    ...frames.map(({ x, y }) => [x + FRAME.width, y + FRAME.height]),
    ...totals.map(({ x, y }) => [x + TOTAL_WIDTH, y + 1]),
  ];
  const [width, height] = [0, 1].map((axis) => Math.max(1, ...corners.map((at) => at[axis])));
  return { kind: 'counters', width, height, counters, frames, totals };
}

/** Rows of counters, with a gap wherever the colour changes along the first row or column. */
export function rows(all: Counter[][]): CounterPicture {
  const offsets = (line: Counter[]): number[] => {
    let gaps = 0;
    return line.map(({ tone }, index) => {
      if (index > 0 && tone !== line[index - 1].tone) gaps += GAP;
      return index + gaps;
    });
  };
  const tops = offsets(all.map(([first]) => first));
  const counters = all.flatMap((row, index) =>
    offsets(row).map((x, column) => ({ ...row[column], x, y: tops[index] })),
  );
  return picture({ counters });
}

/** The rows of one part of an array. */
export function block(count: number, row: Counter[]): Counter[][] {
  return Array.from({ length: count }, () => row);
}

/** An array that is counted a row at a time. */
export function countedRows(count: number, size: number): CounterPicture {
  const { counters } = rows(block(count, some(size, 'first')));
  const totals = range(1, count).map((row) => ({ total: row * size, x: size, y: row - 1 }));
  return picture({ counters, totals });
}

/** As many ten-frames as the counters need, filled in reading order. */
export function tenFrames(all: Counter[]): CounterPicture {
  const frames = range(0, Math.max(0, Math.ceil(all.length / 10) - 1)).map((index) => ({
    x: index * (FRAME.width + 2 * GAP),
    y: 0,
  }));
  const counters = all.map((counter, index) => ({
    ...counter,
    x: frames[Math.floor(index / 10)].x + (index % FRAME.width),
    y: Math.floor(index / FRAME.width) % FRAME.height,
  }));
  return picture({ counters, frames });
}

/** Numbers the counters, starting at `from`. */
export function counted(counters: Counter[], from = 1): Counter[] {
  return counters.map((counter, index) => ({ ...counter, count: from + index }));
}

export function line(...stops: number[]): LinePicture {
  return { kind: 'line', stops };
}
