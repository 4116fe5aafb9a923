import { range } from '../../../engine/random';
import { counted, line, rows, some, tenFrames } from './picture';
import { jumps, placeParts, step, type Knows, type Strategy } from './strategy';

export function takingAway(whole: number, taken: number, knows: Knows): Strategy {
  const left = whole - taken;
  const plain = { figures: [whole, taken], steps: [step(whole, '-', taken)] };

  if (whole === 100 && taken % 10 === 0) {
    const picture = tenFrames([
      ...some(left / 10, 'first', 10),
      ...some(taken / 10, 'removed', 10),
    ]);
    return { idea: 'fill-hundred', ...plain, picture };
  }
  if (whole > 20) {
    const ones = whole % 10;
    const lengths =
      taken < 10 && taken > ones && ones > 0 ? [ones, taken - ones] : placeParts(taken);
    return { idea: 'jump-back', figures: [whole, taken], ...jumps(whole, '-', lengths) };
  }

  const [kept, removed] = [some(left, 'first'), some(taken, 'removed')];
  const byAdding = [step(left, '+', taken, 'first'), ...plain.steps];
  if (whole <= 5)
    return { idea: 'take-away', ...plain, picture: rows([[...counted(kept), ...removed]]) };
  if (left === taken)
    return {
      idea: 'take-half',
      figures: [taken],
      steps: byAdding,
      picture: rows([counted(kept), removed]),
    };
  if (taken <= 2 && left !== 10)
    return { idea: 'count-back', ...plain, picture: line(...range(left, whole).reverse()) };
  if (whole > 10 && left < 10 && taken < 10) {
    const lengths = [whole - 10, 10 - left];
    return { idea: 'back-to-ten', figures: lengths, ...jumps(whole, '-', lengths) };
  }

  // A whole ten goes as a whole frame.
  const picture = tenFrames(
    taken === 10 ? [...removed, ...counted(kept)] : [...counted(kept), ...removed],
  );
  return knows({ left, operator: '+', right: taken })
    ? { idea: 'think-adding', figures: [whole, taken], steps: byAdding, picture }
    : { idea: 'take-away', ...plain, picture };
}
