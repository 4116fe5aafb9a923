import Papa from 'papaparse';

const DELIMITERS = ['\t', ';', ',', '|'];

export interface Row {
  /** Counts from 1, as an editor does. */
  line: number;
  cells: string[];
}

/** Each line has its own delimiter, since one file can hold both commas and tabs. */
function split(line: string): string[] {
  const counts = DELIMITERS.map((sign) => line.split(sign).length);
  const delimiter = DELIMITERS[counts.indexOf(Math.max(...counts))];
  if (!line.includes('"')) return line.split(delimiter);
  const [cells] = Papa.parse<string[]>(line, { delimiter }).data;
  // A spreadsheet that took a whole line for one cell puts quotes around it.
  const isOneCell = cells.length === 1 && cells[0].length < line.length;
  return isOneCell ? split(cells[0]) : cells;
}

function tidy(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace(/^[\s'"=\u200b]+/, '')
    .replace(/["\u200b]/g, '')
    .trim();
}

/** The rows that have anything in them. */
export function rowsOf(text: string): Row[] {
  return (
    text
      // eslint-disable-next-line no-control-regex -- Old editors end a file with Ctrl-Z, and UTF-16 with no mark is full of zeros.
      .replaceAll(/[\0\x1a]/g, '')
      .split(/\r*\n|\r/)
      .map((line, index) => ({ line: index + 1, cells: split(line).map(tidy) }))
      .filter(({ cells }) => cells.some(Boolean))
  );
}
