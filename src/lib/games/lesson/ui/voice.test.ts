import { expect, test } from 'vitest';
import { forVoice, localVoice } from './voice.svelte';

const remote = { lang: 'en-GB', localService: false };
const american = { lang: 'en_US', localService: true };
const british = { lang: 'en-GB', localService: true };
const german = { lang: 'de-DE', localService: true };

test.each([
  [[remote, german], undefined],
  [[remote, german, american], american],
  [[remote, american, british], british],
])('only a local voice of the language reads aloud', (voices, chosen) => {
  expect(localVoice(voices, 'en-GB')).toBe(chosen);
});

test('a lesson in Mandarin is never read in Cantonese', () => {
  const voices = ['zh-HK', 'zh_TW'].map((lang) => ({ lang, localService: true }));
  expect(localVoice(voices, 'zh-CN')?.lang).toBe('zh_TW');
});

test('a voice gets plain digits and no direction marks', () => {
  expect(forVoice('\u2068٧ ضرب ٨\u2069 يساوي ٥٦')).toBe('7 ضرب 8 يساوي 56');
});
