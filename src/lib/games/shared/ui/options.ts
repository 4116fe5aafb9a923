import { range } from '../../../engine/random';
import { formatNumber, notated } from '../../../locales/text';
import type { Option } from '../../option';
import { LARGEST_TABLE, typeset, type Operator } from '../rules/problem';
import { operatorName } from './spoken';

export function operatorOptions<O extends Operator>(operators: readonly O[]): Option<O>[] {
  return operators.map((value) => ({
    value,
    label: notated(typeset(value)),
    name: operatorName(value),
  }));
}

export function tableOptions(): Option<number>[] {
  return range(1, LARGEST_TABLE).map((value) => ({ value, label: formatNumber(value) }));
}
