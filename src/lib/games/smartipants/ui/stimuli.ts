import { formatList } from '../../../locales/format';
import { inContext, t } from '../../../locales/text';
import { SQUARES } from '../rules/cues';
import type { Stimuli } from '../rules/sequence';

export const COLOURS = ['red', 'orange', 'yellow', 'green', 'turquoise', 'blue', 'pink', 'white'];
export const SHAPES = [
  'circle',
  'square',
  'triangle',
  'diamond',
  'star',
  'cross',
  'arrow',
  'hourglass',
];
export const LETTERS = 'CHKMOQRY';

// Each list of names is in the order of its stimulus's numbers.
const colourNames = (): string[] => [
  inContext('colour', 'red'),
  inContext('colour', 'orange'),
  inContext('colour', 'yellow'),
  inContext('colour', 'green'),
  inContext('colour', 'turquoise'),
  inContext('colour', 'blue'),
  inContext('colour', 'pink'),
  inContext('colour', 'white'),
];
const shapeNames = (): string[] => [
  inContext('shape', 'circle'),
  inContext('shape', 'square'),
  inContext('shape', 'triangle'),
  inContext('shape', 'diamond'),
  inContext('shape', 'star'),
  inContext('shape', 'cross'),
  inContext('shape', 'arrow'),
  inContext('shape', 'hourglass'),
];
const placeNames = (): string[] => [
  inContext('place', 'top left'),
  inContext('place', 'top'),
  inContext('place', 'top right'),
  inContext('place', 'left'),
  inContext('place', 'right'),
  inContext('place', 'bottom left'),
  inContext('place', 'bottom'),
  inContext('place', 'bottom right'),
];
export const sideNames = (): string[] => [
  inContext('side', 'left'),
  inContext('side', 'centre'),
  inContext('side', 'right'),
];

type Part = [names: ArrayLike<string>, index: number | undefined];

function inWords(parts: Part[]): string {
  const words = parts.flatMap(([names, index]) => (index === undefined ? [] : names[index]));
  return formatList(words, 'unit');
}

export function describeSeen(stimuli: Stimuli): string {
  const { position, colour, image } = stimuli;
  const placesOf = (number: number): string[] =>
    placeNames().map((place) => t('{number} {place}', { number, place }));
  const squares = SQUARES.filter((square) => square in stimuli);
  return inWords([
    ...squares.map((square): Part => [placesOf(SQUARES.indexOf(square) + 1), stimuli[square]]),
    [placeNames(), position],
    [colourNames(), colour],
    [shapeNames(), image],
  ]);
}

export function describeHeard({ audio, side }: Stimuli): string {
  return inWords([
    [LETTERS, audio],
    [sideNames(), side],
  ]);
}
