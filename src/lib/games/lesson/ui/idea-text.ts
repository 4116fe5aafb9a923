import { plural, t } from '../../../locales/text';
import type { Idea, Strategy } from '../teaching/strategy';

const WORDS: Record<Idea, (...figures: number[]) => string> = {
  'count-on': (start, more) => t('Start at {start}. Count on {more}.', { start, more }),
  'fill-ten': (first, second) => t('{first} and {second} fill the ten.', { first, second }),
  'fill-hundred': () => t('Ten tens make 100.'),
  double: (value) => t('Double {value}: two rows the same.', { value }),
  'double-parts': (first, second) =>
    t('Double {value} is double {first} and double {second}.', {
      value: first + second,
      first,
      second,
    }),
  'ten-more': (_ten, more) => t('A full ten, and {more} more.', { more }),
  'near-double': (value) => t('Double {value}, and 1 more.', { value }),
  'make-ten': (first, more) => t('Add {first} to make 10, then {more} more.', { first, more }),
  'jump-on': (start, more) => t('Start at {start}. Jump on {more}.', { start, more }),
  'take-away': (whole, taken) => t('Start with {whole}. Take {taken} away.', { whole, taken }),
  'count-back': (start, back) => t('Start at {start}. Count back {back}.', { start, back }),
  'take-half': (half) => t('Two rows of {half}. Take a row away.', { half }),
  'think-adding': (whole, taken) => t('What and {taken} make {whole}?', { whole, taken }),
  'back-to-ten': (first, more) => t('Back {first} to 10, then {more} more.', { first, more }),
  'jump-back': (start, back) => t('Start at {start}. Jump back {back}.', { start, back }),
  'one-row': (size) => t('Just one row of {size}.', { size }),
  'count-in': (size) => (size === 5 ? t('Count in fives.') : t('Count in tens.')),
  'more-rows': (rows, size, more) =>
    plural(
      more,
      '{rows} rows of {size}, and {count} more row.',
      '{rows} rows of {size}, and {count} more rows.',
      { rows, size },
    ),
  'fewer-rows': (rows, size, fewer) =>
    plural(
      fewer,
      '{rows} rows of {size}. Take {count} row away.',
      '{rows} rows of {size}. Take {count} rows away.',
      { rows, size },
    ),
  'split-number': (value, first, second) =>
    t('{value} is {first} and {second}.', { value, first, second }),
  'fours-of-25': () => t('Four 25s make 100.'),
  'split-square': (tens, ones) => t('Cut the square into {tens} and {ones}.', { tens, ones }),
  hundreds: () => t('Ten times ten is 100.'),
  'times-parts': (value) => t('Split {value} into its parts.', { value }),
  'times-round': (first, unit) => t('Times {first}, then times {unit}.', { first, unit }),
  zero: (result) => (result === 0 ? t('There is nothing to count.') : t('0 changes nothing.')),
  'share-parts': (_parts, whole) => t('Share {whole} one part at a time.', { whole }),
  share: (parts, whole) => t('{parts} times what is {whole}?', { parts, whole }),
  'halve-parts': (first, second) => t('Half of {first}, then half of {second}.', { first, second }),
};

export function ideaText({ idea, figures }: Strategy): string {
  return WORDS[idea](...figures);
}
