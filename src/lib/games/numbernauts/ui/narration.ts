import type { Seat } from '../../../engine/record';
import { formatList } from '../../../locales/format';
import { formatNumber, plural, t } from '../../../locales/text';
import type { Participant } from '../../game';
import { spoken } from '../../shared/ui/spoken';
import { CRITERIA } from '../rules/criteria';
import { columnOf, DIRECTIONS, neighbour, rowOf } from '../rules/grid';
import { FITTING_COUNT } from '../rules/level';
import type { NumbernautsView } from '../rules/v1';
import { criterionName, explainMismatch, explainSum, type Explanation } from './criterion-text';

function contentOf({ cells, equals }: NumbernautsView, cell: number): string {
  const number = cells[cell];
  if (number === null) return t('empty');
  return equals ? spoken(equals.sums[cell]) : formatNumber(number);
}

/** A cell's name for a screen reader: its number, then who is on it. */
export function labelOf(view: NumbernautsView, cell: number, players: Participant[]): string {
  const astronauts = view.astronauts.flatMap((astronaut, seat) => {
    if (astronaut.cell !== cell || astronaut.lives === 0) return [];
    return seat === view.seat
      ? t('you are here')
      : t('{name} is here', { name: players[seat].name });
  });
  const aliens = view.aliens
    .filter((alien) => alien.cell === cell)
    .map(({ landed }) => (landed ? t('alien') : t('an alien will land here')));
  return formatList([contentOf(view, cell), ...astronauts, ...aliens], 'unit');
}

/** What a player who cannot see the board needs to know of the aliens. */
export function alienWarning({ aliens, astronauts, seat }: NumbernautsView): string {
  const near = DIRECTIONS.filter((direction) =>
    aliens.some(
      ({ landed, cell }) => landed && cell === neighbour(astronauts[seat].cell, direction),
    ),
  );
  if (near.length > 0) {
    const sides = {
      up: t('above'),
      down: t('below'),
      left: t('to the left'),
      right: t('to the right'),
    };
    return t('Alien {sides}.', { sides: formatList(near.map((side) => sides[side])) });
  }
  const next = aliens.find(({ landed }) => !landed);
  if (!next) return '';
  return t('An alien will land in row {row}, column {column}.', {
    row: rowOf(next.cell) + 1,
    column: columnOf(next.cell) + 1,
  });
}

/** What came of the latest thing that anyone did. Until then, what to do. */
export function outcomeOf(
  { astronauts, criterion, equals, found, seat }: NumbernautsView,
  players: Participant[],
): string {
  const times = astronauts.map(({ last }) => last?.at ?? -1);
  const actor = times.indexOf(Math.max(...times));
  const { last, lives } = astronauts[actor];
  if (!last && equals)
    return t('Collect each sum that equals {number}.', { number: equals.target });
  if (!last)
    return t('Collect the {criterion}.', { criterion: criterionName(CRITERIA[criterion]) });
  const isOwn = actor === seat;
  if (last.kind !== 'right') {
    return isOwn
      ? plural(lives, '{count} life left.', '{count} lives left.')
      : plural(lives, '{name} has {count} life left.', '{name} has {count} lives left.', {
          name: players[actor].name,
        });
  }
  const progress = { found, total: FITTING_COUNT };
  if (isOwn) return t('Right. {found} of {total}.', progress);
  return t('{name} got {number}. {found} of {total}.', {
    name: players[actor].name,
    number: last.number ?? '',
    ...progress,
  });
}

/** Why one of these seats last lost a life, until that player collects again. */
export function lastMistake(view: NumbernautsView, seats: Seat[]): Explanation | null {
  const mistakes = seats.flatMap((seat) => {
    const { last } = view.astronauts[seat];
    return last && last.kind !== 'right' ? last : [];
  });
  const latest = mistakes.sort((a, b) => b.at - a.at).at(0);
  if (!latest) return null;
  if (latest.number === null) return { claim: t('An alien got you! You are safe for a moment.') };
  return view.equals
    ? explainSum(view.equals.sums[latest.cell], view.equals.target)
    : explainMismatch(CRITERIA[view.criterion], latest.number);
}
