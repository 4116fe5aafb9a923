import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { faultsOfKeys, faultsOfList, faultsOfTranslation } from './faults';
import { entriesOf, parseTranslation } from './translation';

const RULES = {
  de: 'nplurals=2; plural=(n != 1);',
  fr: 'nplurals=2; plural=(n > 1);',
  ru: 'nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);',
  ar: 'nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);',
};
const header = (rule) =>
  `msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\nPlural-Forms: ${rule}\\n"\n\n`;
const playing = (text) => `msgid "<b>{name}</b> plays"\nmsgstr "${text}"\n`;
const points = (...forms) =>
  `msgid "{count} point"\nmsgid_plural "{count} points"\n` +
  forms.map((form, index) => `msgstr[${index}] "${form}"\n`).join('');

function faults(english, language, po, rule = RULES[language]) {
  const translation = parseTranslation(language, header(rule) + po);
  return faultsOfTranslation(entriesOf(header(RULES.de) + english), translation);
}
const ofPlaying = (po) => faults(playing(''), 'de', po);
const ofPoints = (language, ...forms) => faults(points('', ''), language, points(...forms));

test('a translation may move its placeholders and tags', () => {
  expect(ofPlaying(playing('Es spielt <b>{name}</b>'))).toEqual([]);
});

test('a message that is absent, empty or fuzzy is a fault', () => {
  expect(ofPlaying('')).toEqual(['“<b>{name}</b> plays” is not translated.']);
  expect(ofPlaying(playing(''))).toEqual(['“<b>{name}</b> plays” is not translated.']);
  expect(ofPlaying(`#, fuzzy\n${playing('<b>{name}</b>')}`)).toEqual([
    '“<b>{name}</b> plays” is marked fuzzy.',
  ]);
});

test('a message in one context does not stand for another', () => {
  const tab = 'msgctxt "tab"\nmsgid "Play"\nmsgstr ""\n';
  expect(faults(tab, 'de', 'msgid "Play"\nmsgstr "Los"\n')).toEqual(['“Play” is not translated.']);
});

test.each([
  '<b>{Name}</b> spielt',
  '<b>Wer</b> spielt',
  '<b>{name}</b> spielt {spiel}',
  '{name} spielt',
  '<b>{name} spielt',
  '<kbd>{name}</kbd> spielt',
  '</b>{name}<b> spielt',
])('“%s” differs in a placeholder or a tag', (text) => {
  expect(ofPlaying(playing(text))).toEqual([expect.stringContaining(`“${text}”`)]);
});

test('a plural message needs every form of its language', () => {
  expect(ofPoints('ru', '{count} a', '{count} b', '{count} c')).toEqual([]);
  expect(ofPoints('ru', '{count} a', '{count} b')).toEqual(['“{count} point” has 2 of 3 forms.']);
  expect(ofPoints('ru', '{count} a', '', '{count} c')).toEqual([
    '“{count} point” has 2 of 3 forms.',
  ]);
});

test('only a form for exactly 0, 1 or 2 may leave out the count', () => {
  const many = ['{count} d', '{count} e', '{count} f'];
  expect(ofPoints('ar', 'none', 'one', 'two', ...many)).toEqual([]);
  expect(ofPoints('de', 'ein Punkt', '{count} Punkte')).toEqual([]);
  expect(ofPoints('ar', 'none', 'one', 'two', 'few', ...many.slice(1))).toHaveLength(1);
  // The first form is also for 21 in Russian, and for 0 in French.
  expect(ofPoints('ru', 'очко', '{count} b', '{count} c')).toHaveLength(1);
  expect(ofPoints('fr', 'un point', '{count} points')).toHaveLength(1);
});

test('a plural rule must have the forms of its language', () => {
  expect(faults('', 'ru', '', RULES.de)).toEqual(['The plural rule gives 2 of 3 forms.']);
  expect(faults('', 'ru', '', RULES.ru.replace('=3', '=2'))).toEqual([
    'The plural rule gives a form beyond nplurals.',
  ]);
});

test('each listed language has a file, and each file is listed', () => {
  expect(faultsOfList(['en', 'de', 'fr'], ['de', 'it'])).toEqual([
    'fr.po is missing.',
    'languages.ts lacks it.',
  ]);
});

test('two messages with one key are found', () => {
  expect(faultsOfKeys(['costarring', 'Play', 'liquid'])).toEqual([
    '“liquid” has the same key as “costarring”. Reword one of them.',
  ]);
});

test('the command fails, and names the file and the message', () => {
  const folder = mkdtempSync(join(tmpdir(), 'pocketwits-po-'));
  writeFileSync(join(folder, 'de.po'), header(RULES.de));
  const command = ['--import', 'tsx', 'scripts/check-languages.ts', folder];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  expect(status).toBe(1);
  expect(stderr).toContain('de.po: “Play again” is not translated.');
});
