import { range } from '../../engine/random';
import type { Option } from '../option';
import { LARGEST_TABLE, typeset, type Operator } from './problem';
import { spoken } from './spoken';

export function operatorOptions<O extends Operator>(operators: readonly O[]): Option<O>[] {
  return operators.map((value) => ({ value, label: typeset(value), name: spoken(value) }));
}

export function tableOptions(): Option<number>[] {
  return range(1, LARGEST_TABLE).map((value) => ({ value, label: String(value) }));
}
