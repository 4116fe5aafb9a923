import { range, stream } from '../../../engine/random';
import type { Ms } from '../../../engine/record';
import { CELL_COUNT, DIRECTIONS, neighbour } from './grid';
import type { Alien, State } from './state';

const FIRST_LANDING: Ms = 2500;
const BETWEEN_LANDINGS: Ms = 1700;

const EDGE_CELLS = range(0, CELL_COUNT - 1).filter((cell) =>
  DIRECTIONS.some((direction) => neighbour(cell, direction) === null),
);

function stepTime(level: number): Ms {
  return Math.max(600, 1400 - 40 * level);
}

export function announceAliens(seed: string, level: number, at: Ms): Alien[] {
  const count = Math.min(4, 1 + Math.floor(level / 4));
  const cells = stream(seed, 'landing', level).shuffle(EDGE_CELLS).slice(0, count);
  return cells.map((cell, index) => ({
    cell,
    landed: false,
    movesAt: at + FIRST_LANDING + index * BETWEEN_LANDINGS,
    moves: 0,
  }));
}

export function moveAlien({ seed, level, aliens }: State, index: number): Alien {
  const alien = aliens[index];
  const ways = DIRECTIONS.flatMap((direction) => neighbour(alien.cell, direction) ?? []);
  const random = stream(seed, `alien-${level}-${index}`, alien.moves);
  return {
    cell: alien.landed ? random.pick(ways) : alien.cell,
    landed: true,
    movesAt: alien.movesAt + stepTime(level),
    moves: alien.moves + 1,
  };
}
