import { formatList } from '../../../locales/format';
import { plural, t } from '../../../locales/text';

const MOST_NAMED = 3;

/** The rows of a file that gave no game. */
export interface LeftOut {
  /** For each game that Smartipants does not have, its kind. */
  unsupported: string[];
  /** For each unreadable row, what is wrong with it. */
  faults: string[];
  repeats: number;
  textLines: number[];
}

interface Reason {
  count: number;
  /** For the preview of a file that has other games. */
  note: string;
  /** For a file that has none. */
  refusal: string;
}

function firstNames(names: string[]): string {
  const list = formatList(names.slice(0, MOST_NAMED), 'unit');
  const more = names.length - MOST_NAMED;
  return more > 0
    ? plural(more, '{list}, and {count} more', '{list}, and {count} more', { list })
    : list;
}

/** Faults have commas of their own. */
function firstFaults(faults: string[]): string {
  const list = faults.slice(0, MOST_NAMED).join('; ');
  const more = faults.length - MOST_NAMED;
  return more > 0
    ? plural(more, '{list}; and {count} more', '{list}; and {count} more', { list })
    : list;
}

export function reasonsFor({ unsupported, faults, repeats, textLines }: LeftOut): Reason[] {
  const values = {
    kinds: firstNames([...new Set(unsupported)]),
    faults: firstFaults(faults),
    lines: firstNames(textLines.map((line) => t('line {line}', { line }))),
  };
  return [
    {
      count: unsupported.length,
      note: plural(
        unsupported.length,
        '{count} game of a kind that Smartipants does not have: {kinds}.',
        '{count} games of a kind that Smartipants does not have: {kinds}.',
        values,
      ),
      refusal: plural(
        unsupported.length,
        'It has {count} game of a kind that Smartipants does not have: {kinds}.',
        'It has {count} games of a kind that Smartipants does not have: {kinds}.',
        values,
      ),
    },
    {
      count: faults.length,
      note: plural(
        faults.length,
        '{count} row that could not be read: {faults}.',
        '{count} rows that could not be read: {faults}.',
        values,
      ),
      refusal: plural(
        faults.length,
        'It has {count} row that could not be read: {faults}.',
        'It has {count} rows that could not be read: {faults}.',
        values,
      ),
    },
    {
      count: repeats,
      note: plural(
        repeats,
        '{count} row that the file has twice.',
        '{count} rows that the file has twice.',
      ),
      refusal: plural(
        repeats,
        'It has {count} row that the file has twice.',
        'It has {count} rows that the file has twice.',
      ),
    },
    {
      count: textLines.length,
      note: plural(
        textLines.length,
        '{count} line of text, such as a header: {lines}.',
        '{count} lines of text, such as a header: {lines}.',
        values,
      ),
      refusal: plural(
        textLines.length,
        'It has {count} line of text, such as a header: {lines}.',
        'It has {count} lines of text, such as a header: {lines}.',
        values,
      ),
    },
  ].filter(({ count }) => count > 0);
}
