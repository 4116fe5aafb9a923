import { LARGEST_TABLE } from '../../shared/rules/problem';
import { twiceInTensAndOnes } from './adding';
import { block, counted, JUMP_TONES, rows, some } from './picture';
import { jumps, placeParts, step, tensAndOnes, withTotal, type Strategy } from './strategy';

export function sharing(whole: number, parts: number): Strategy {
  const each = whole / parts;
  const [tens, ones] = tensAndOnes(each);
  const isLarge = each > LARGEST_TABLE;
  if (isLarge && parts === 2 && ones > 0 && each < 100) {
    return {
      idea: 'halve-parts',
      figures: [2 * tens, 2 * ones],
      steps: withTotal(step(2 * tens, '÷', 2, 'first'), step(2 * ones, '÷', 2, 'second')),
      picture: twiceInTensAndOnes(each),
    };
  }
  if (isLarge || parts > 99) {
    const chunks = placeParts(each).map((part) => part * parts);
    const shares = chunks.map((chunk, index) => step(chunk, '÷', parts, JUMP_TONES[index]));
    const steps = shares.length > 1 ? withTotal(...shares) : [step(parts, '×', each), ...shares];
    const idea = shares.length > 1 ? 'share-parts' : 'share';
    return { idea, figures: [parts, whole], steps, picture: jumps(0, '+', chunks).picture };
  }

  const shared: Omit<Strategy, 'picture'> = {
    idea: 'share',
    figures: [parts, whole],
    steps: [step(parts, '×', each), step(whole, '÷', parts)],
  };
  if (parts > LARGEST_TABLE) return { ...shared, picture: rows([some(each, 'first', parts)]) };
  const share = counted(some(each, 'second'));
  return { ...shared, picture: rows([share, ...block(parts - 1, some(each, 'first'))]) };
}
