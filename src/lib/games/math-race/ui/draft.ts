import type { Operator } from '../../shared/rules/problem';
import type { AnyRaceSettings } from '../rules/v2';

export const FIRST_DRAFT = {
  level: 'medium' as AnyRaceSettings['level'],
  operators: ['×'] as Operator[],
  tables: [2, 5, 10],
  firstFrom: 2,
  firstTo: 50,
  secondFrom: 2,
  secondTo: 12,
  seconds: 60,
  missing: false,
  negatives: false,
  /** Not a setting of the rules. A draft without it gets a form without it. */
  rival: 'computers' as 'computers' | 'slow' | 'steady' | 'fast' | 'all' | 'ghost',
};

export type Draft = typeof FIRST_DRAFT;

/** Both kinds of custom race share the operators, but tables have no ÷. */
export function withLevel(draft: Draft, level: Draft['level']): Draft {
  if (level !== 'custom') return { ...draft, level };
  const kept = draft.operators.filter((operator) => operator !== '÷');
  return { ...draft, level, operators: kept.length > 0 ? kept : ['×'] };
}
