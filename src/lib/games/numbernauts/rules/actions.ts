import type { Ms, Round, Seat } from '../../../engine/record';
import { factOf } from '../../shared/rules/problem';
import { CRITERIA, fits, subjectOf, type Criterion } from './criteria';
import type { Astronaut, State } from './state';
import { STEP } from './walking';

const SAFE_AFTER_HIT: Ms = 2000;

export function withAstronaut(state: State, seat: Seat, change: Partial<Astronaut>): State {
  const changed = { ...state.astronauts[seat], ...change };
  return { ...state, astronauts: state.astronauts.with(seat, changed) };
}

/** The nearest entry of the times table, which is what the player had to know. */
function factBehind({ kind, of }: Criterion, number: number): Pick<Round, 'fact'> {
  if (kind === 'primes' || number === 0) return {};
  if (kind === 'factors') return factOf({ left: of, operator: '÷', right: number });
  const left = kind === 'squares' ? Math.round(Math.sqrt(number)) : of;
  return factOf({ left, operator: '×', right: Math.round(number / left) });
}

/** Whether a cell with this number is one to collect. */
export function isWanted(
  { equals, criterion }: Pick<State, 'equals' | 'criterion'>,
  number: number,
): boolean {
  return equals ? number === equals.target : fits(CRITERIA[criterion], number);
}

/** To collect a sum is to give the target as its answer. */
function askedAndGiven(
  { equals, criterion: index }: State,
  cell: number,
  number: number,
): Omit<Round, 'at' | 'took' | 'right'> {
  if (equals) return { subject: equals.sums[cell], expected: number, given: equals.target };
  const criterion = CRITERIA[index];
  const subject = subjectOf(criterion);
  return { subject, expected: null, given: number, ...factBehind(criterion, number) };
}

function collect(state: State, seat: Seat, at: Ms): State {
  const { cell, lives, collected, plan } = state.astronauts[seat];
  const number = state.cells[cell];
  if (number === null) return state;

  const right = isWanted(state, number);
  const earlier = state.rounds[seat];
  const round: Round = {
    at,
    took: at - Math.max(state.levelStartedAt, earlier.at(-1)?.at ?? 0),
    right,
    ...askedAndGiven(state, cell, number),
  };
  const emptied = {
    ...state,
    cells: state.cells.with(cell, null),
    found: state.found + Number(right),
    rounds: state.rounds.with(seat, [...earlier, round]),
  };
  return withAstronaut(emptied, seat, {
    collected: collected + Number(right),
    lives: lives - Number(!right),
    plan: right ? plan : [],
    last: { kind: right ? 'right' : 'wrong', at, cell, number },
  });
}

/** Costs a life if an alien shares the astronaut's cell. */
export function meetAliens(state: State, seat: Seat, at: Ms): State {
  const { cell, lives, safeUntil } = state.astronauts[seat];
  const met = state.aliens.some((alien) => alien.landed && alien.cell === cell);
  if (!met || at < safeUntil) return state;
  return withAstronaut(state, seat, {
    lives: lives - 1,
    plan: [],
    safeUntil: at + SAFE_AFTER_HIT,
    last: { kind: 'alien', at, cell, number: null },
  });
}

/** When the first action of a plan happens. Collecting takes no time. */
export function nextActionAt({ plan, readyAt, lastInputAt }: Astronaut): Ms {
  return Math.max(lastInputAt, plan[0] === 'collect' ? readyAt - STEP : readyAt);
}

export function act(state: State, seat: Seat, at: Ms): State {
  const [action, ...plan] = state.astronauts[seat].plan;
  if (action === 'collect') return collect(withAstronaut(state, seat, { plan }), seat, at);
  const moved = withAstronaut(state, seat, { plan, cell: action, readyAt: at + STEP });
  return meetAliens(moved, seat, at);
}
