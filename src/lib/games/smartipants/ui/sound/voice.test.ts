import { afterEach, expect, test } from 'vitest';
import { useCatalogue } from '../../../../locales/text';
import { DEFAULT_PREFERENCES } from '../../../../ui/preferences';
import { soundSetOf } from './voice';

afterEach(() => useCatalogue());

test('outside English the sounds start as tones, and a player can still choose letters', () => {
  expect(soundSetOf(DEFAULT_PREFERENCES)).toBe('letters');
  useCatalogue({ language: 'ja', messages: {}, pluralForm: () => 0 });
  expect(soundSetOf(DEFAULT_PREFERENCES)).toBe('tones');
  expect(soundSetOf({ ...DEFAULT_PREFERENCES, 'smartipants.sounds': 'letters' })).toBe('letters');
});
