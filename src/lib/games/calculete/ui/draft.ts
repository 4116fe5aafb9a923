import { OPERATORS, type Operator } from '../../shared/rules/problem';
import type { CalculeteSettings } from '../rules/settings';

export const FIRST_DRAFT = {
  mode: 'classic' as CalculeteSettings['mode'],
  level: 'easy' as CalculeteSettings['level'],
  operators: [...OPERATORS] as Operator[],
  timed: true as boolean,
  seconds: 60,
  questions: 20,
  rightPoints: 1,
  wrongPoints: 0,
  rightSeconds: 0,
  wrongSeconds: 0,
};

export type Draft = typeof FIRST_DRAFT;
