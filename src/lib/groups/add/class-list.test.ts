import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { nameKey, nameSchema } from '../../protocol/names';
import { MAX_LIST_LENGTH, readClassList, type ClassList } from './class-list';
import { mayBeWhole, shortNames } from './short-names';

function read(text: string) {
  const list = readClassList(text);
  if (typeof list === 'string') return list;
  if (!list.nameColumns) return 'asks';
  const { names, leftOut } = shortNames(list, list.nameColumns);
  return { names: names.map(({ name }) => name), leftOut };
}

test.each([
  ['one on each line', 'Mia Brown\nLeo van der Berg\n\n  Zoë Ávila  \n'],
  ['one line', 'Mia Brown, Leo Berg, Zoë Ávila'],
  ['one line with “and”', 'Mia Brown, Leo Berg and Zoë Ávila'],
  ['notes', 'Mia Brown (Mimi)\nLeo Berg - absent\nZoë Ávila 4C'],
  ['notes in columns', 'Forename,Surname\nMia (Mimi),Brown\nLeo,(Dad: Cole) Berg\nZoë 🎂,Ávila'],
  ['pictures', 'Mia Brown ✅\n⭐ Leo Berg\nZoë Ávila 👩‍🎨'],
  ['marks that do not show', '\u200eMia Brown\n\u200bLeo Berg\n\u202aZoë Ávila\u202c'],
  ['numbers without a space', '1.Mia Brown\n2)Leo Berg\n•Zoë Ávila'],
  ['a numbered list', '1. Mia Brown\n2) Leo Berg\n- Zoë Ávila'],
  ['Last, First', 'Brown, Mia Rose\nvan der Berg, Leo\nÁvila, Zoë'],
  ['Last, First under a header', 'Name\nBrown,Mia\nBerg Jr., Leo\nÁvila, Zoë'],
  ['quoted names', 'ID,Student Name,Year\n1,"Brown, Mia",4\n2,"Berg, Leo",4\n3,"Ávila, Zoë",4'],
  ['two columns', 'Surname,Forename\r\nBrown,Mia\r\nvan der Berg,Leo\r\nÁvila,Zoë\r\n'],
  ['a title and semicolons', 'Pupils;;\n;;\nNr;Name;Vorname\n1;Brown;Mia\n2;Berg;Leo\n3;Ávila;Zoë'],
  ['a mark and a hint', '\ufeffsep=|\nfirst_name|last_name\nMia|Brown\nLeo|Berg\nZoë|Ávila'],
  ['a paste', '101\tBrown, Mia\tF\t4B\n102\tBerg, Leo\tM\t4B\n103\tÁvila, Zoë\tF\t4B'],
  ['full stops', 'Brown, Mia.\nBerg, Leo.\nÁvila, Zoë.'],
  ['capitals', 'BROWN Mia\nLEO BERG\nÁVILA Zoë'],
  [
    'a parent’s name beside the child’s',
    'Parent first name,First name,Last name\nAda,Mia,Brown\nBo,Leo,Berg\nCy,Zoë,Ávila',
  ],
])('%s gives first names and initials', (_, text) => {
  expect(read(text)).toEqual({ names: ['Mia B.', 'Leo B.', 'Zoë Á.'], leftOut: [] });
});

test.each([
  ['Фамилия;Имя\nПетрова;Анна', 'Анна П.'],
  ['ФИО\nПетрова Анна Ивановна', 'Анна П.'],
  ['Nome,Sobrenome\nJoão,Silva', 'João S.'],
  ['नाम,उपनाम\nप्रिया,शर्मा', 'प्रिया श.'],
  ['الاسم الأول,اسم العائلة\nنور,حسن', 'نور ح.'],
  ['氏名\n山田　さくら', 'さくら'],
  ['やまだ たろう', 'たろう'],
  ['姓,名\n王,小明', '王小明'],
  ['李 明', '李明'],
  ['김 민준', '김민준'],
  ['आरव त्रिपाठी', 'आरव त्रि.'],
  ['عبد الله محمد الحسن', 'عبد الله ح.'],
  ['نور الدين أبو زيد', 'نور الدين أ.'],
])('the register %j gives %s', (text, name) => {
  expect(read(text)).toEqual({ names: [name], leftOut: [] });
});

test.each([
  ['نور، علي، مريم', ['نور', 'علي', 'مريم']],
  ['さくら、ひろし、ケンタ', ['さくら', 'ひろし', 'ケンタ']],
  ['子涵，浩然，欣怡', ['子涵', '浩然', '欣怡']],
])('the line %j is three names', (text, names) => {
  expect(read(text)).toEqual({ names, leftOut: [] });
});

test('a name that is short already stays as it is', () => {
  const names = ['Mia', 'Sam Br.', 'Sam B. 2', 'Leo 2', 'JJ', '李明', 'Anne-Marie O.'];
  expect(read(names.join('\n'))).toEqual({ names, leftOut: [] });
});

test('the preview can tell which names may hold a whole surname', () => {
  const names = ['Mia B.', '山田さくら', '王小明 2', 'Анна П.', '김민준'];
  expect(names.filter(mayBeWhole)).toEqual(['山田さくら', '王小明 2', '김민준']);
});

test('namesakes are numbered, and the preview says which is which', () => {
  const list = readClassList('Sam Baker\nMia Brown\nSam Best\nSam Cole\nSam B. 2') as ClassList;
  expect(shortNames(list, { first: 0, last: null }).names).toEqual([
    { name: 'Sam B.', listedAs: 'Sam Baker' },
    { name: 'Mia B.' },
    { name: 'Sam B. 3', listedAs: 'Sam Best' },
    { name: 'Sam C.' },
    { name: 'Sam B. 2' },
  ]);
});

test('a line that is no name is left out, and is shown', () => {
  expect(read('Class 4B\nMia Brown\n=1+1\nLeo Berg\nNoor <b>\nZoë\nTotal 3')).toEqual({
    names: ['Mia B.', 'Leo B.', 'Zoë'],
    leftOut: ['Class 4B', '=1+1', 'Noor <b>', 'Total 3'],
  });
});

test('a child whose surname is a header’s word costs no row', () => {
  expect(read('Brown, Mia\nChild, Leo\nLast, Noor')).toEqual({
    names: ['Mia B.', 'Leo C.', 'Noor L.'],
    leftOut: [],
  });
});

test('a list that does not say which column holds the first names asks', () => {
  expect(read('Legal first name,Preferred first name\nAmelia,Mia\nLeonard,Leo')).toBe('asks');
  const list = readClassList('7,Brown,Mia\n8,Berg,Leo') as ClassList;
  expect(list.nameColumns).toBeNull();
  expect(list.columns.map(({ examples }) => examples.join())).toEqual(['Brown,Berg', 'Mia,Leo']);
  expect(shortNames(list, { first: 2, last: 1 }).names).toEqual([
    { name: 'Mia B.' },
    { name: 'Leo B.' },
  ]);
});

test.each([
  ['no-list', 'PK\u0003\u0004\u0014\u0000'],
  ['no-list', '{"names": ["Mia"]}'],
  ['no-list', '<html>\nMia\n</html>'],
  ['no-list', '1,2,3\n4,5,6'],
  ['no-list', 'First name,Last name\n'],
  ['no-list', 'Dear parents we are going to the zoo on Friday if it is dry'],
  ['not-utf-8', 'Zo\ufffd Brown'],
  ['too-large', 'Mia\n'.repeat(MAX_LIST_LENGTH / 4 + 1)],
])('refused as %s: list %#', (problem, text) => {
  expect(read(text)).toBe(problem);
});

test('any text gives only names that the server takes, and none twice', () => {
  const pieces = [
    'Sam',
    'Maximiliana-Augustin',
    'B.',
    ' 2',
    'Name',
    ' ',
    ',',
    ';',
    '"',
    '\n',
    '\n',
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40 }), (text) => {
      const found = read(text);
      const names = typeof found === 'string' ? [] : found.names;
      expect(names.filter((name) => !v.is(nameSchema, name))).toEqual([]);
      expect(new Set(names.map(nameKey)).size).toBe(names.length);
    }),
    { seed: 18, numRuns: 500 },
  );
});
