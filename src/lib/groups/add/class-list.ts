// Finds the children in a list that was typed, pasted from a spreadsheet or exported by a school.
import Papa from 'papaparse';

export const MAX_LIST_LENGTH = 500_000;
/** How far down a header is looked for, below titles. */
const MAX_TITLE_ROWS = 10;
const MAX_NAME_WORDS = 6;
/** In the order that settles a tie: a comma may also stand inside "Last, First". */
const SEPARATORS = ['\t', ';', '|', ','];
/** Those of Arabic, Chinese and Japanese. */
const OTHER_COMMAS = /[،，、]/g;

/** Text from a web page or a chat brings marks of direction and spaces without width. */
const UNSEEN = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g;
const AND = / (?:and|&) /;

const withoutMarks = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

const OWNER = '(?:legal|preferred|student|pupil|child|learner)?s?';
const heading = (words: string): RegExp => new RegExp(`^${OWNER}(?:${withoutMarks(words)})s?$`);
const FIRST = heading(
  'first|firstname|forename|givenname|christianname|vorname|prenom|nombre|voornaam|' +
    'primeironome|имя|الاسمالأول|पहलानाम|名',
);
const LAST = heading(
  'last|lastname|surname|familyname|nachname|familienname|nom|apellido|achternaam|' +
    'nomdefamille|sobrenome|фамилия|اللقب|اسمالعائلة|उपनाम|姓|苗字',
);
const FULL = heading(
  'name|fullname|naam|student|pupil|child|children|learner|nameof(?:student|pupil|child)|' +
    'nome|nomecompleto|nombrecompleto|alumno|aluno|eleve|schuler|фио|ученик|الاسم|اسمالطالب|नाम|姓名|氏名|名前|' +
    '(?:name)?(?:lastfirst|firstlast|lastnamefirstname|surnameforename)',
);
const TITLE = /\b(?:class|year|grade|list|register|roster|school|report|export(?:ed)?|total)\b|:/i;
const LIST_MARK = /^(?:\d+[.)]|[-*•])\s+|^(?:\d+[.)\s]\s*|•)(?=\p{L})/u;
const NOT_TEXT = /[^\P{Cc}\t\r\n]|^\s*[<{[]/u;

export interface Column {
  index: number;
  /** Empty without a header. */
  heading: string;
  examples: string[];
}

/** `first` holds whole names where `last` is null. */
export interface NameColumns {
  first: number;
  last: number | null;
}

export interface ClassList {
  rows: string[][];
  /** Lines above the names that are not known to be a header. */
  titles: string[];
  /** Those that could hold names. */
  columns: Column[];
  /** Null where the list does not say which they are. */
  nameColumns: NameColumns | null;
}

export type ListProblem = 'too-large' | 'not-utf-8' | 'no-list';

const filled = (row: string[]): string[] => row.filter(Boolean);

export function couldBeName(cell: string): boolean {
  return /^\p{L}[^@:/=<>?!#+]*$/u.test(cell) && cell.split(/\s+/).length <= MAX_NAME_WORDS;
}

function parse(text: string, delimiter: string): string[][] {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', skipEmptyLines: 'greedy' }).data;
}

/** Papa Parse's own guess needs rows of one width, which a title or a missing surname spoils. */
function separatorOf(text: string): string {
  const rowsSplit = SEPARATORS.map(
    (separator) => parse(text, separator).filter((row) => row.length > 1).length,
  );
  const most = Math.max(...rowsSplit);
  return SEPARATORS[rowsSplit.findIndex((count) => count >= most * 0.7)];
}

function matching(header: string[], pattern: RegExp): number[] {
  const words = header.map((cell) =>
    cell
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, ''),
  );
  return words.flatMap((word, index) => (pattern.test(word) ? index : []));
}

/** The row that names the most columns. Of equals the last, since a title may read "Pupils". */
function headerIndex(rows: string[][]): number {
  const scores = rows.slice(0, MAX_TITLE_ROWS).map((row) => {
    const named = [FIRST, LAST, FULL].flatMap((pattern) => matching(row, pattern));
    // "Child" and "Last" are surnames too.
    const isSurname = named.length === 1 && /^(?:child|last)$/i.test(row[named[0]].trim());
    return isSurname && row !== rows[0] ? 0 : named.length;
  });
  const best = Math.max(...scores);
  return best > 0 ? scores.lastIndexOf(best) : -1;
}

function columnsByHeader(header: string[]): NameColumns | null {
  const [firsts, lasts, fulls] = [FIRST, LAST, FULL].map((pattern) => matching(header, pattern));
  // Beside "Vorname", "Name" is the surname. Beside "Surname", it is the first name.
  if (firsts.length === 1) return { first: firsts[0], last: lasts[0] ?? fulls[0] ?? null };
  if (firsts.length === 0 && fulls.length === 1) return { first: fulls[0], last: lasts[0] ?? null };
  return null;
}

function countTitles(rows: string[][]): number {
  const isTable = rows.filter((row) => filled(row).length > 1).length > rows.length / 2;
  const isTitle = (row: string[]): boolean =>
    TITLE.test(row[0]) || (isTable && filled(row).length === 1 && !couldBeName(filled(row)[0]));
  return Math.max(
    0,
    rows.findIndex((row) => !isTitle(row)),
  );
}

function columnsOf(rows: string[][], header: string[]): Column[] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return Array.from({ length: width }, (_, index) => index).flatMap((index) => {
    const cells = filled(rows.map((row) => row[index] ?? ''));
    const names = cells.filter((cell) => couldBeName(cell) && !/^\p{L}{0,3}\d/u.test(cell));
    const isMarks = rows.length > 1 && names.every((cell) => /^[a-z]$/i.test(cell));
    const holdsNames = names.length > cells.length / 2 && !isMarks;
    return holdsNames || (width === 1 && cells.some(couldBeName))
      ? { index, heading: header[index] ?? '', examples: cells.slice(0, 3) }
      : [];
  });
}

/** Whether the commas belong to unquoted names of the form "Last, First". */
function hasCommasInNames(rows: string[][], header: string[]): boolean {
  if (header.length > 0) return header.length === 1;
  return rows.every(
    (row) =>
      row.length === 1 || (row.length === 2 && /^ \p{L}\D*$/u.test(row[1])) || TITLE.test(row[0]),
  );
}

export function readClassList(typed: string): ClassList | ListProblem {
  if (typed.length > MAX_LIST_LENGTH) return 'too-large';
  const text = typed
    .replace(/^\ufeff?(?:sep=.\s)?/i, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u001a', '')
    .replace(UNSEEN, '')
    .replace(OTHER_COMMAS, ',');
  if (NOT_TEXT.test(text)) return 'no-list';
  if (text.includes('\ufffd')) return 'not-utf-8';

  const separator = separatorOf(text);
  const lines = parse(text, separator);
  const headerAt = headerIndex(lines);
  const header = lines[headerAt] ?? [];
  const start = headerAt >= 0 ? headerAt + 1 : countTitles(lines);
  let body = lines.slice(start);
  // "Mia, Leo and Noor" on one line.
  if (lines.length === 1)
    body = body.flat().flatMap((cell) => cell.split(AND).map((name) => [name]));
  else if (separator === ',' && hasCommasInNames(body, header))
    body = body.map((row) => [row.join()]);

  const rows = body
    // A printed register repeats its header on each page.
    .filter((row) => row.join() !== header.join())
    .map((row) => row.map((cell) => cell.trim().replace(LIST_MARK, '')))
    .filter((row) => filled(row).length > 0);
  const columns = columnsOf(rows, header);
  const named = columnsByHeader(header);
  if (rows.length === 0 || (columns.length === 0 && !named)) return 'no-list';
  const only = columns.length === 1 ? { first: columns[0].index, last: null } : null;
  return {
    rows,
    titles: headerAt >= 0 ? [] : lines.slice(0, start).map((row) => filled(row).join(' ')),
    columns,
    nameColumns: named ?? only,
  };
}
