import { expect, test } from 'vitest';
import { LANGUAGES } from './languages';
import { matchLanguage } from './match-language';

test.each([
  [['es-MX', 'en'], 'es'],
  [['pt-PT'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['zh-TW'], 'zh-Hans'],
  [['DE_at'], 'de'],
  [['en-US', 'fr'], 'en'],
  [['sv', 'ru-RU', 'en'], 'ru'],
  [['sv'], 'en'],
  [[null, 7, '', '../x', 'ja'], 'ja'],
  [[], 'en'],
])('%j gets %s', (wanted, language) => {
  expect(matchLanguage(wanted, Object.keys(LANGUAGES))).toBe(language);
});

test('a language with two files goes by its country', () => {
  expect(matchLanguage(['pt-pt'], ['en', 'pt-BR', 'pt-PT'])).toBe('pt-PT');
});
