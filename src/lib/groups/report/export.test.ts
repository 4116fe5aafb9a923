import Papa from 'papaparse';
import { expect, test } from 'vitest';
import type { ReportMember } from '../../protocol/group-report';
import { toCsv } from '../../ui/csv';
import { reportRows } from './export';

const noon = (day: number) => new Date(2027, 2, day, 12).getTime();
const blank = { avatar: 'fox', role: 'pupil', stage: null, known: [], learning: [], hard: [] };
const member = (name: string, syncedAt: number | null, days: ReportMember['days'] = []) =>
  ({ ...blank, id: name, name, syncedAt, days, work: {} }) as ReportMember;

function exported(members: ReportMember[]) {
  const group = { id: 'g', name: 'Year 4', kind: 'class' as const, boards: true };
  const rows = reportRows({
    group,
    madeAt: noon(10),
    members,
    assignments: [],
    mostMissed: [],
    races: [],
  });
  return Papa.parse<Record<string, string>>(toCsv(rows), { header: true, skipEmptyLines: true })
    .data;
}

test('a day without a later sync is empty, and never 0', () => {
  const rows = exported([
    member('Mia', noon(10), [{ date: '2027-03-09', ms: 290_000, asked: 40, right: 35 }]),
    member('Leo', noon(9)),
    member('Kai', null),
  ]);
  const lastDays = rows.map((row) =>
    ['08', '09', '10'].map((day) => row[`Minutes on 2027-03-${day}`]),
  );
  expect(lastDays).toEqual([
    ['0', '5', '0'],
    ['0', '', ''],
    ['', '', ''],
  ]);
});

test('names stay text in a spreadsheet', () => {
  const rows = exported(['=1+1', '@Mia', 'Brown, "Leo"'].map((name) => member(name, null)));
  expect(rows.map((row) => row.Name)).toEqual(["'=1+1", "'@Mia", 'Brown, "Leo"']);
});
