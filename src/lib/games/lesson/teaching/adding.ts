import { block, counted, rows, some, tenFrames, type CounterPicture } from './picture';
import {
  jumps,
  placeParts,
  step,
  tensAndOnes,
  withTotal,
  type Knows,
  type Strategy,
} from './strategy';

/** Two equal rows of a two-digit number, its tens as counters of ten. */
export function twiceInTensAndOnes(value: number): CounterPicture {
  const [tens, ones] = tensAndOnes(value);
  return rows(block(2, [...some(tens / 10, 'first', 10), ...some(ones, 'second')]));
}

export function doubling(value: number, isKnown = false): Strategy {
  if (value <= 5 || value % 10 === 0 || (isKnown && value < 10)) {
    const worth = value > 10 ? 10 : undefined;
    const size = value / (worth ?? 1);
    const picture = rows([
      counted(some(size, 'first', worth)),
      counted(some(size, 'second', worth), size + 1),
    ]);
    return { idea: 'double', figures: [value], steps: [step(value, '+', value)], picture };
  }
  const [most, rest] = value < 10 ? [5, value - 5] : tensAndOnes(value);
  return {
    idea: 'double-parts',
    figures: [most, rest],
    steps: withTotal(step(most, '+', most, 'first'), step(rest, '+', rest, 'second')),
    picture:
      value < 10
        ? rows(block(2, [...some(most, 'first'), ...some(rest, 'second')]))
        : twiceInTensAndOnes(value),
  };
}

function countOn(larger: number, smaller: number): Strategy {
  const start = counted(some(larger, 'first')).map((counter) =>
    counter.count === larger ? counter : { tone: counter.tone },
  );
  const counters = [...start, ...counted(some(smaller, 'second'), larger + 1)];
  return {
    idea: 'count-on',
    figures: [larger, smaller],
    steps: [step(larger, '+', smaller)],
    picture: counters.length <= 5 ? rows([counters]) : tenFrames(counters),
  };
}

function nearDouble(smaller: number): Strategy {
  const double = step(smaller, '+', smaller, 'first');
  return {
    idea: 'near-double',
    figures: [smaller],
    steps: [double, step(double.result, '+', 1)],
    picture: rows([some(smaller, 'first'), [...some(smaller, 'first'), ...some(1, 'second')]]),
  };
}

/** A few go to the next ten first. More go by their hundreds, tens and ones. */
function jumpOn(from: number, by: number): Strategy {
  const toTen = 10 - (from % 10);
  const lengths = by < 10 && by > toTen ? [toTen, by - toTen] : placeParts(by);
  return { idea: 'jump-on', figures: [from, by], ...jumps(from, '+', lengths) };
}

export function adding(left: number, right: number, knows: Knows): Strategy {
  const [larger, smaller] = [Math.max(left, right), Math.min(left, right)];
  const sum = left + right;
  const plain = { figures: [larger, smaller], steps: [step(left, '+', right)] };
  const framed = (worth?: number): CounterPicture =>
    tenFrames([
      ...some(larger / (worth ?? 1), 'first', worth),
      ...some(smaller / (worth ?? 1), 'second', worth),
    ]);

  if (sum === 100 && left % 10 === 0)
    return { idea: 'fill-hundred', ...plain, picture: framed(10) };
  if (sum <= 5) return countOn(larger, smaller);
  if (sum === 10) return { idea: 'fill-ten', ...plain, picture: framed() };
  if (left === right && left < 100) return doubling(left);
  if (sum > 20) return jumpOn(larger, smaller);
  if (larger === 10) return { idea: 'ten-more', ...plain, picture: framed() };
  if (smaller <= 2 || larger > 10) return countOn(larger, smaller);
  const knowsDouble = knows({ left: smaller, operator: '+', right: smaller });
  if (larger === smaller + 1 && knowsDouble) return nearDouble(smaller);
  if (sum < 10) return countOn(larger, smaller);
  return {
    idea: 'make-ten',
    figures: [10 - larger, sum - 10],
    steps: [step(larger, '+', 10 - larger), step(10, '+', sum - 10)],
    picture: framed(),
  };
}
