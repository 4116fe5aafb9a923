import * as v from 'valibot';
import { range } from '../../../engine/random';
import { someOf, type InputProblem } from '../../../engine/schema';
import { LARGEST_TABLE, LEVELS } from '../../shared/rules/problem';

export const RACE_OPERATORS = ['+', '-', '×'] as const;
export type RaceOperator = (typeof RACE_OPERATORS)[number];

export const settingsSchema = v.variant(
  'level',
  [
    v.object({ level: v.picklist(LEVELS) }),
    v.object({
      level: v.literal('custom'),
      operators: someOf(RACE_OPERATORS, 'no-operator'),
      tables: someOf(range(1, LARGEST_TABLE), 'no-table'),
    }),
  ],
  'unknown-level' satisfies InputProblem,
);

export type RaceSettings = v.InferOutput<typeof settingsSchema>;
