import { range } from '../engine/random';
import { factId, problemOfFact, type FactId } from '../games/shared/rules/fact-id';
import type { Part } from '../games/shared/rules/path';
import { problemFrom, solve, type Operator, type Problem } from '../games/shared/rules/problem';
import { t } from '../locales/text';
import type { FactState } from '../stats/learn/progress';
import { questionOfFact } from './fact-text';
import { stagesOf } from './parts';

export interface Cell {
  fact: FactId;
  problem: Problem;
  /** What the cell shows. */
  text: string;
}

export interface Grid {
  /** The numbers along both edges. A part that is no table has none. */
  edge: number[];
  rows: Cell[][];
}

const TABLES: Partial<Record<Part, { operator: Operator; edge: number[] }>> = {
  adding: { operator: '+', edge: range(1, 10) },
  'taking-away': { operator: '-', edge: range(1, 10) },
  times: { operator: '×', edge: range(2, 12) },
  sharing: { operator: '÷', edge: range(2, 12) },
};
const LIST_COLUMNS = 4;

/** − and ÷ are the tables of + and × read backwards: the cell, less or shared by its row, is its column. */
function cellAt(row: number, operator: Operator, column: number): Cell {
  const isBackwards = operator === '-' || operator === '÷';
  const problem = isBackwards
    ? problemFrom(column, operator, row)
    : problemFrom(row, operator, column);
  return { fact: factId(problem), problem, text: `${isBackwards ? problem.left : solve(problem)}` };
}

export function gridOf(part: Part): Grid {
  const table = TABLES[part];
  if (table) {
    const { operator, edge } = table;
    return { edge, rows: edge.map((row) => edge.map((column) => cellAt(row, operator, column))) };
  }
  const cells = stagesOf(part)
    .flatMap(({ fresh }) => fresh)
    .map((fact) => ({ fact, problem: problemOfFact(fact), text: questionOfFact(fact) }));
  const rows = range(0, Math.ceil(cells.length / LIST_COLUMNS) - 1).map((row) =>
    cells.slice(row * LIST_COLUMNS, (row + 1) * LIST_COLUMNS),
  );
  return { edge: [], rows };
}

export function stateName(state: FactState): string {
  if (state === 'new') return t('New');
  return state === 'known' ? t('Known') : t('Learning');
}
