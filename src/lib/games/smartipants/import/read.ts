import type { GameRecord } from '../../../engine/record';
import { decoderFor } from '../../../engine/text-decoder';
import { t } from '../../../locales/text';
import type { Reading } from '../../importers';
import { DATE_ORDERS, orderOf, readTime, type DateOrder } from './dates';
import { gameOf, shortened, UnreadableRow, UnsupportedGame } from './game-of';
import { reasonsFor } from './left-out';
import { rowsOf, type Row } from './rows';

/** A spreadsheet may put row numbers or an empty column in front. */
const MOST_COLUMNS_IN_FRONT = 2;
/** Commas cut "March 9, 2024, 6:02 PM" into this many. */
const MOST_COLUMNS_OF_A_DATE = 3;

function orderName(order: DateOrder): string {
  return { 'day-first': t('The day'), 'month-first': t('The month'), 'year-first': t('The year') }[
    order
  ];
}

function formatProblem(text: string): string | undefined {
  if (/^(PK|\ufffd{2}\p{Cc})/u.test(text))
    return t('This is a workbook or an archive. Save it as CSV or plain text, and choose that.');
  if (/^(\{\\rtf|%PDF|\s*<)/.test(text))
    return t('This is a formatted document. Save it as plain text, and choose that.');
  if (text.trim() === '')
    return t('This file is empty. Choose stats.txt from Brain Workshop’s data folder.');
  return undefined;
}

function isTime(cell: string): boolean {
  return DATE_ORDERS.some((order) => readTime(cell, order));
}

function fromItsDate({ line, cells }: Row): Row {
  for (let start = 0; start <= MOST_COLUMNS_IN_FRONT; start++) {
    for (let end = start + 1; end <= start + MOST_COLUMNS_OF_A_DATE; end++) {
      const date = cells.slice(start, end).join(' ').trim();
      if (isTime(date)) return { line, cells: [date, ...cells.slice(end)] };
    }
  }
  return { line, cells };
}

/** A title, a header or a note: it has no date, and hardly a number. */
function isText({ cells }: Row): boolean {
  const numbers = cells.filter((cell) => /^[\d.,%]+$/.test(cell));
  const isColumnNumbers = cells.every((cell, index) => Number(cell) === Number(cells[0]) + index);
  return !isTime(cells[0]) && (numbers.length < 3 || isColumnNumbers);
}

function readRows(rows: Row[], textRows: Row[], order: DateOrder): Reading {
  const records = new Map<string, GameRecord>();
  const unsupported: string[] = [];
  const faults: string[] = [];
  for (const row of rows) {
    try {
      const record = gameOf(row, order);
      records.set(record.id, record);
    } catch (error) {
      if (error instanceof UnsupportedGame) unsupported.push(error.message);
      else if (error instanceof UnreadableRow) faults.push(error.message);
      else throw error;
    }
  }
  const repeats = rows.length - records.size - unsupported.length - faults.length;
  const textLines = textRows.map(({ line }) => line);
  const reasons = reasonsFor({ unsupported, faults, repeats, textLines });
  if (records.size > 0) {
    return {
      kind: 'games',
      records: [...records.values()],
      leftOut: reasons.map(({ note }) => note),
    };
  }
  const sentences = [
    t('No game in this file can be imported.'),
    ...reasons.map(({ refusal }) => refusal),
  ];
  return { kind: 'problem', problem: sentences.join(' ') };
}

/** Reads Brain Workshop's `stats.txt`, also after a spreadsheet or an editor has saved it. */
export function readStats(file: Uint8Array, answer?: string): Reading {
  const text = decoderFor(file).decode(file);
  const problem = formatProblem(text);
  if (problem) return { kind: 'problem', problem };

  const all = rowsOf(text).map(fromItsDate);
  const [rows, textRows] = [all.filter((row) => !isText(row)), all.filter(isText)];
  if (rows.length === 0) {
    return {
      kind: 'problem',
      problem: t(
        'No line of this file starts with a date and a time. Choose stats.txt from Brain Workshop’s data folder.',
      ),
    };
  }
  const chosen = DATE_ORDERS.find((order) => order === answer);
  if (chosen) return readRows(rows, textRows, chosen);
  const found = orderOf(rows.map(({ cells }) => cells[0]));
  if ('order' in found) return readRows(rows, textRows, found.order);
  return {
    kind: 'question',
    question: t('This file has dates like “{date}”. Which comes first in them?', {
      date: shortened(found.unclear),
    }),
    answers: found.orders.map((value) => ({ value, label: orderName(value) })),
  };
}
