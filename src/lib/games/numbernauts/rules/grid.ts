export const COLUMNS = 6;
export const ROWS = 5;
export const CELL_COUNT = COLUMNS * ROWS;

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const columnOf = (cell: number): number => cell % COLUMNS;
export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS);

/** Null at the edge of the board. */
export function neighbour(cell: number, direction: Direction): number | null {
  if (direction === 'up') return rowOf(cell) > 0 ? cell - COLUMNS : null;
  if (direction === 'down') return rowOf(cell) < ROWS - 1 ? cell + COLUMNS : null;
  if (direction === 'left') return columnOf(cell) > 0 ? cell - 1 : null;
  return columnOf(cell) < COLUMNS - 1 ? cell + 1 : null;
}

/** The cells after `from`, up to and including `to`: across first, then up or down. */
export function pathBetween(from: number, to: number): number[] {
  const path: number[] = [];
  for (let cell = from; cell !== to;) {
    cell += Math.sign(columnOf(to) - columnOf(cell)) || Math.sign(to - cell) * COLUMNS;
    path.push(cell);
  }
  return path;
}
