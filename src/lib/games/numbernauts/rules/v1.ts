import { hasRunUnder, type Implausibility } from '../../../engine/plausibility';
import { stream } from '../../../engine/random';
import type { Ms, Result, Round, Seat } from '../../../engine/record';
import type { Category, Rules, Timer } from '../../../engine/rules';
import { act, meetAliens, nextActionAt, withAstronaut } from './actions';
import { announceAliens, moveAlien } from './aliens';
import { CRITERIA } from './criteria';
import { drawCells, FITTING_COUNT } from './level';
import { LIVES, POINTS } from './scoring';
import {
  inputSchema,
  settingsSchema,
  type Astronaut,
  type NumbernautsInput,
  type FirstSettings,
  type State,
} from './state';
import { extendPlan } from './walking';

/** For each number over three levels, since a player may read a whole board and then sweep it. */
const QUICKEST_NUMBER: Ms = 290;
const SOLO_START = 14;
const VERSUS_STARTS = [12, 17];

export interface NumbernautsView extends Pick<
  State,
  'level' | 'criterion' | 'cells' | 'found' | 'astronauts' | 'aliens' | 'equals'
> {
  seat: Seat;
  /** The level is done, and waits for `next`. */
  cleared: boolean;
}

type Level = Omit<State, 'settings' | 'seed' | 'astronauts' | 'rounds'>;

function criterionFor(settings: FirstSettings, seed: string, level: number): number {
  if (settings.mode === 'practice') return settings.criterion;
  if (settings.mode === 'versus') return stream(seed, 'criterion').int(0, CRITERIA.length - 1);
  return (level - 1) % CRITERIA.length;
}

export function dealLevel(settings: FirstSettings, seed: string, level: number, at: Ms): Level {
  const criterion = criterionFor(settings, seed, level);
  return {
    level,
    levelStartedAt: at,
    criterion,
    cells: drawCells(CRITERIA[criterion], seed, level),
    found: 0,
    aliens: settings.mode === 'arcade' ? announceAliens(seed, level, at) : [],
  };
}

function astronautOn(cell: number): Astronaut {
  const walker = { cell, plan: [], readyAt: 0, lastInputAt: 0 };
  return { ...walker, lives: LIVES, collected: 0, safeUntil: 0, last: null };
}

function isCleared(state: State): boolean {
  return state.found === FITTING_COUNT;
}

function nextLevel(state: State, at: Ms): State {
  const dealt = { ...state, ...dealLevel(state.settings, state.seed, state.level + 1, at) };
  return withAstronaut(dealt, 0, { cell: SOLO_START, plan: [], last: null });
}

function play(state: State, input: NumbernautsInput, seat: Seat, at: Ms): State | null {
  if (input === 'next') return isCleared(state) ? nextLevel(state, at) : null;
  const astronaut = state.astronauts[seat];
  if (isCleared(state) || astronaut.lives === 0) return null;
  const isIdle = astronaut.plan.length === 0;
  if (input === 'collect' && isIdle && state.cells[astronaut.cell] === null) return null;
  const plan = extendPlan(astronaut, input);
  return plan && withAstronaut(state, seat, { plan, lastInputAt: at });
}

function timer(state: State): Timer<State> | null {
  if (isCleared(state)) return null;
  // Of two actions in one millisecond, the one asked for first happens first.
  const actions = state.astronauts
    .map((astronaut, seat) => ({ astronaut, seat, at: nextActionAt(astronaut) }))
    .filter(({ astronaut }) => astronaut.plan.length > 0)
    .sort((a, b) => a.astronaut.lastInputAt - b.astronaut.lastInputAt)
    .map(({ seat, at }) => ({ at, next: () => act(state, seat, at) }));
  const alienMoves = state.aliens.map(({ movesAt: at }, index) => ({
    at,
    next: () =>
      meetAliens({ ...state, aliens: state.aliens.with(index, moveAlien(state, index)) }, 0, at),
  }));
  return [...actions, ...alienMoves].sort((a, b) => a.at - b.at).at(0) ?? null;
}

function result({ astronauts, level, criterion, rounds }: State, seat: Seat): Result {
  const { collected, lives } = astronauts[seat];
  const rival = astronauts.find((_, other) => other !== seat);
  const stats = { level, criterion, lives, ...(rival && { rivalScore: rival.collected * POINTS }) };
  return { score: collected * POINTS, stats, rounds: rounds[seat] };
}

function category(settings: FirstSettings): Category {
  if (settings.mode === 'practice')
    return { setting: `practice-${settings.criterion}`, board: null };
  return { setting: settings.mode, board: settings.mode === 'versus' ? null : settings.mode };
}

export function implausibilityUnder(
  rounds: Round[],
  floor = QUICKEST_NUMBER,
): Implausibility | null {
  const isTooFast = rounds.length >= FITTING_COUNT && hasRunUnder(rounds, 3 * FITTING_COUNT, floor);
  return isTooFast ? 'too-fast' : null;
}

export const numbernauts: Rules<FirstSettings, State, NumbernautsInput, NumbernautsView> = {
  id: 'numbernauts',
  version: 1,
  settings: settingsSchema,
  input: inputSchema,
  seats: ({ mode }) => (mode === 'versus' ? VERSUS_STARTS.length : 1),
  start(settings, seed) {
    const astronauts = (settings.mode === 'versus' ? VERSUS_STARTS : [SOLO_START]).map(astronautOn);
    const rounds = astronauts.map(() => []);
    return { settings, seed, astronauts, rounds, ...dealLevel(settings, seed, 1, 0) };
  },
  play,
  timer,
  isOver: (state) =>
    state.astronauts.every(({ lives }) => lives === 0) ||
    (state.settings.mode === 'versus' && isCleared(state)),
  view(state, seat) {
    const { level, criterion, cells, found, astronauts, aliens } = state;
    return { level, criterion, cells, found, astronauts, aliens, seat, cleared: isCleared(state) };
  },
  result,
  category,
  sortKey: (record) => record.result.score,
  implausibility: ({ result: { rounds } }) => implausibilityUnder(rounds),
};
