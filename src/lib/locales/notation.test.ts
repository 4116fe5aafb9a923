import { expect, test } from 'vitest';
import { useNotation } from '../../testing/languages';
import { formatDay, formatDetails, formatList, minutesAndSeconds } from './format';
import { ownDigitsOf } from './notation';
import { formatNumber, notated, t } from './text';

/** Direction marks as brackets: [a sum] and (a value). */
const marked = (text: string) =>
  text
    .replace(/\u2066\u202d(.*?)\u202c\u2069/g, '[$1]')
    .replaceAll('\u2068', '(')
    .replaceAll('\u2069', ')');

test.each([
  ['de', false, '7 · 8 : 2 = 28'],
  ['ru', false, '7 × 8 : 2 = 28'],
  ['ja', true, '7 × 8 ÷ 2 = 28'],
  ['ar', false, '7 × 8 ÷ 2 = 28'],
  ['ar', true, '٧ × ٨ ÷ ٢ = ٢٨'],
  ['hi', true, '७ × ८ ÷ २ = २८'],
])('%s, with own digits %s, writes %s', (language, hasOwnDigits, written) => {
  useNotation(language, hasOwnDigits);
  expect(notated('7 × 8 ÷ 2 = 28')).toBe(written);
});

test('only Arabic and Hindi offer digits of their own', () => {
  expect(['ar', 'hi', 'de'].map(ownDigitsOf)).toEqual(['٠١٢٣٤٥٦٧٨٩', '०१२३४५६७८९', undefined]);
});

test('scores, clocks and dates follow a change of digits', () => {
  const figures = () => [
    formatNumber(120),
    minutesAndSeconds(65_000),
    formatDay('2026-12-12', { day: 'numeric' }),
  ];
  useNotation('ar');
  expect(figures()).toEqual(['120', '1:05', '12']);
  useNotation('ar', true);
  expect(figures()).toEqual(['١٢٠', '١:٠٥', '١٢']);
});

test('a message’s own numbers follow too, but no name, code, key or file format', () => {
  useNotation('hi', true);
  expect(t('10,000 चालें, 0.3 s, {count}', { count: 5 })).toBe('१०,००० चालें, ०.३ s, ५');
  expect(t('{name}: {link}', { name: 'Sam 2', link: '/room?id=12345678' })).toBe(
    'Sam 2: /room?id=12345678',
  );
  const asWritten = '<kbd>1</kbd> UTF-8 A4 2024-03-09 18:02:11';
  expect(t(asWritten)).toBe(asWritten);
});

test('a sum inside an Arabic sentence runs from left to right, and a link is left alone', () => {
  useNotation('ar', true);
  expect(marked(t('من 2 + 1 إلى 144 ÷ 12'))).toBe('من [٢ + ١] إلى [١٤٤ ÷ ١٢]');
  expect(marked(t('ثم «+ 4» و{sum}', { sum: notated('7 × ? = 56') }))).toBe(
    'ثم «[+ ٤]» و([٧ × ? = ٥٦])',
  );
  expect(marked(t('افتح {link}', { link: '/?a=1+2-3=4' }))).toBe('افتح (/?a=1+2-3=4)');
});

test('a value that is made of values runs from right to left in Arabic', () => {
  useNotation('ar');
  const when = t('{date}، {time}', { date: '9 مارس', time: '6:02 م' });
  expect(marked(t('{when}.', { when }))).toBe('\u2067(9 مارس)، (6:02 م)).');
});

test('a negative number keeps its sign on the left, as in a sum', () => {
  useNotation('ar', true);
  expect(marked(formatNumber(-5))).toBe('[\u061c-٥]');
});

test('no dot stands beside Arabic digits, where it would read as a zero', () => {
  useNotation('ar', true);
  expect(marked(formatDetails([formatNumber(7), t('9 · 3')]))).toBe('(٧)، (٩، ٣)');
});

test.each([
  ['en-GB', '2, 5, 10'],
  ['ru', '2, 5, 10'],
  ['hi', '2, 5, 10'],
  ['zh-Hans', '2、5、10'],
  ['ar', '(2)، (5)، (10)'],
])('%s keeps the numbers of a list apart', (language, list) => {
  useNotation(language);
  expect(marked(formatList(['2', '5', '10'], 'unit'))).toBe(list);
});

test('an Arabic name does not reorder an English line', () => {
  expect(marked(t('{name} 3, {other} 2', { name: 'نور', other: 'Sam' }))).toBe('(نور) 3, Sam 2');
  expect(marked(formatList(['نور', 'علي', 'Sam']))).toBe('(نور), (علي) and Sam');
});
