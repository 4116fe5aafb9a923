import { render } from 'svelte/server';
import { afterEach, expect, test } from 'vitest';
import { firstPartOf, parseTranslation } from '../../../scripts/languages/translation';
import { catalogueOf } from './catalogue-of';
import { formatDay, formatList, tenthsOfSeconds } from './format';
import Sentence from './Sentence.svelte';
import { inContext, plural, t, useCatalogue } from './text';

const RUSSIAN = String.raw`
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{count} point"
msgid_plural "{count} points"
msgstr[0] "{count} очко"
msgstr[1] "{count} очка"
msgstr[2] "{count} очков"

msgid "{seconds} s"
msgstr "{seconds} с"

msgctxt "tab"
msgid "Play"
msgstr "Игры"

msgid "Play"
msgstr ""

#, fuzzy
msgid "Resume"
msgstr "Резюме"
`;

const load = (language, po) =>
  useCatalogue(catalogueOf(language, firstPartOf(parseTranslation(language, po))));
const points = (count) => plural(count, '{count} point', '{count} points');

afterEach(() => useCatalogue());

test('English needs no catalogue', () => {
  expect([0, 1, -1, 10000].map(points)).toEqual([
    '0 points',
    '1 point',
    '-1 point',
    '10000 points',
  ]);
  expect(formatList(['2', '5', '10'])).toBe('2, 5 and 10');
  expect(formatDay('2026-12-12', { day: 'numeric', month: 'short' })).toBe('12 Dec');
});

test('a PO file gives a language its own plural forms, contexts and numbers', () => {
  load('ru', RUSSIAN);
  expect([1, 3, 11, 21].map(points)).toEqual(['1 очко', '3 очка', '11 очков', '21 очко']);
  expect(inContext('tab', 'Play')).toBe('Игры');
  expect(tenthsOfSeconds(1500)).toBe('1,5 с');
});

test('a missing or unsure translation stays English', () => {
  load('ru', RUSSIAN);
  expect([t('Play'), t('Resume'), t('Leave game')]).toEqual(['Play', 'Resume', 'Leave game']);
});

test('a plural rule that is more than arithmetic is refused', () => {
  const po = RUSSIAN.replace('n%10==1', 'alert(n)');
  expect(() => parseTranslation('ru', po)).toThrow('ru.po needs a Plural-Forms header');
});

test('a player’s text stays text', () => {
  const name = '<b>{name}</b>$&';
  expect(t('{name} wins', { name })).toBe('<b>{name}</b>$& wins');
  const { body } = render(Sentence, { props: { text: '<b>{name}</b> wins.', parts: { name } } });
  expect(body.replace(/<!--.*?-->/g, '')).toBe(
    '<strong><bdi translate="no">&lt;b>{name}&lt;/b>$&amp;</bdi></strong> wins.',
  );
});
