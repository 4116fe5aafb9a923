import { LARGEST_TABLE } from '../../shared/rules/problem';
import { doubling } from './adding';
import {
  block,
  counted,
  countedRows,
  JUMP_TONES,
  rows,
  some,
  type Counter,
  type Tone,
} from './picture';
import {
  jumps,
  placeParts,
  step,
  tensAndOnes,
  withTotal,
  type Knows,
  type Strategy,
} from './strategy';

/** Ways to make so many rows from two other counts, the best first. A negative count is taken off. */
const SPLITS: [first: number, second: number][] = [
  [10, 1],
  [10, -1],
  [10, 2],
  [2, 1],
  [2, 2],
  [5, 2],
  [5, 1],
  [10, -2],
  [4, 4],
  [3, 3],
  [5, -1],
  [6, 1],
  [7, 1],
  [8, 1],
  [6, 6],
];
/** The tables that come first on the path, and that can be counted if they are not known. */
const EASY_TABLES = [2, 5, 10];

function splitRows(first: number, second: number, size: number): Strategy {
  const known = step(first, '×', size, 'first');
  const count = Math.abs(second);
  const figures = [first, size, count];
  const part = (rowCount: number, tone: Tone): Counter[][] => block(rowCount, some(size, tone));
  if (second > 0) {
    const steps = withTotal(known, step(count, '×', size, 'second'));
    const picture = rows([...part(first, 'first'), ...part(count, 'second')]);
    return { idea: 'more-rows', figures, steps, picture };
  }
  return {
    idea: 'fewer-rows',
    figures,
    steps: [known, step(count, '×', size, 'removed'), step(known.result, '-', count * size)],
    picture: rows([...part(first - count, 'first'), ...part(count, 'removed')]),
  };
}

/** The split, of either number, that leans least on facts which this player does not know. */
function bestSplit(left: number, right: number, knows: Knows): Strategy {
  const doubt = (count: number, size: number): number => {
    if (count === 1 || knows({ left: count, operator: '×', right: size })) return 0;
    return EASY_TABLES.includes(count) ? 1 : 3;
  };
  const ways = SPLITS.flatMap(([first, second]) =>
    [
      [left, right],
      [right, left],
    ]
      .filter(([count]) => count === first + second)
      .map(([, size]) => ({
        first,
        second,
        size,
        doubt: Math.max(doubt(first, size), doubt(Math.abs(second), size)),
      })),
  );
  const { first, second, size } = ways.toSorted((a, b) => a.doubt - b.doubt)[0];
  return splitRows(first, second, size);
}

function splitSquare(side: number): Strategy {
  const [tens, ones] = tensAndOnes(side);
  if (ones === 0) {
    const picture = rows(block(side / 10, some(side / 10, 'first', 100)));
    const count = step(side / 10, '×', side / 10);
    return { idea: 'hundreds', figures: [], steps: [count, step(count.result, '×', 100)], picture };
  }
  return {
    idea: 'split-square',
    figures: [tens, ones],
    steps: withTotal(
      step(tens, '×', side, 'first'),
      step(ones, '×', tens, 'second'),
      step(ones, '×', ones, 'third'),
    ),
    picture: rows([
      ...block(tens, some(side, 'first')),
      ...block(ones, [...some(tens, 'second'), ...some(ones, 'third')]),
    ]),
  };
}

function twentyFives(count: number): Strategy {
  const rest = count % 4;
  const full = block((count - rest) / 4, some(4, 'first', 25));
  const isMixed = rest > 0 && count > 4;
  return {
    idea: 'fours-of-25',
    figures: [],
    steps: isMixed
      ? withTotal(step(count - rest, '×', 25, 'first'), step(rest, '×', 25, 'second'))
      : [step(count, '×', 25)],
    picture: rows(rest > 0 ? [...full, some(rest, 'second', 25)] : full),
  };
}

function splitNumber(count: number, value: number): Strategy {
  const [first, second] = tensAndOnes(value);
  return {
    idea: 'split-number',
    figures: [value, first, second],
    steps: withTotal(step(count, '×', first, 'first'), step(count, '×', second, 'second')),
    picture: rows([some(count, 'first', first), some(count, 'second', second)]),
  };
}

/** Too many for counters, so each part of the larger number is a jump. */
function byParts(smaller: number, larger: number): Strategy {
  const parts = placeParts(larger);
  const products = parts.map((part, index) => step(smaller, '×', part, JUMP_TONES[index]));
  const { picture } = jumps(
    0,
    '+',
    products.map(({ result }) => result),
  );
  if (parts.length > 1)
    return { idea: 'times-parts', figures: [larger], steps: withTotal(...products), picture };
  const unit = 10 ** (String(larger).length - 1);
  const small = step(smaller, '×', larger / unit);
  const steps = [small, step(small.result, '×', unit, 'first')];
  return { idea: 'times-round', figures: [larger / unit, unit], steps, picture };
}

export function times(left: number, right: number, knows: Knows): Strategy {
  const [larger, smaller] = [Math.max(left, right), Math.min(left, right)];
  const steps = [step(left, '×', right)];

  if (smaller === 2 && larger !== 10 && larger < 100)
    return doubling(larger, knows({ left: larger, operator: '+', right: larger }));
  if (larger > LARGEST_TABLE) {
    if (left === right && left <= 25) return splitSquare(left);
    if (smaller > LARGEST_TABLE || larger > 99 || larger % 10 === 0)
      return byParts(smaller, larger);
    return larger === 25 ? twentyFives(smaller) : splitNumber(smaller, larger);
  }
  if (smaller === 1)
    return {
      idea: 'one-row',
      figures: [larger],
      steps,
      picture: rows([counted(some(larger, 'first'))]),
    };
  const size = [10, 5].find((table) => table === left || table === right);
  if (!size) return bestSplit(left, right, knows);
  return {
    idea: 'count-in',
    figures: [size],
    steps,
    picture: countedRows((left * right) / size, size),
  };
}
