import { beforeAll, expect, test, vi } from 'vitest';
import { DEFAULT_PREFERENCES, type Preferences } from '../../../ui/preferences';
import { CUES } from '../rules/cues';
import { bind, cueForKey, type Binding } from './keys';

beforeAll(() => {
  // Node has no elements, and these presses have no target.
  vi.stubGlobal('Element', EventTarget);
  return vi.unstubAllGlobals;
});

const cueFor = (press: Binding, preferences = DEFAULT_PREFERENCES) =>
  cueForKey(press as KeyboardEvent, CUES, preferences);

function withColourOn(binding: Binding): Preferences {
  const preferences = { ...DEFAULT_PREFERENCES };
  bind('colour', binding, (field, value) => Object.assign(preferences, { [field]: value }));
  return preferences;
}

test.each([
  ['Russian', 'ы', 'KeyS', 'side'],
  ['Greek, with Caps Lock', 'Α', 'KeyA', 'position'],
  ['Hindi, a vowel sign', 'ो', 'KeyA', 'position'],
  ['an input method', 'Process', 'KeyL', 'audio'],
  ['French, where A has moved', 'a', 'KeyQ', 'position'],
  ['French, the Q in its place', 'q', 'KeyA', undefined],
])('the first keys work on %s', (_, key, code, cue) => {
  expect(cueFor({ key, code })).toBe(cue);
});

test.each([
  ['k', 'л', 'KeyK'],
  ['ж', ';', 'Semicolon'],
  [';', 'ö', 'Semicolon'],
  ['q', '/', 'KeyQ'],
  [' ', 'Process', 'Space'],
])('a key changed to %j works where it writes %j', (chosen, key, code) => {
  expect(cueFor({ key, code }, withColourOn({ key: chosen, code }))).toBe('colour');
});

test('a key that an older app stored works, and a place that it left behind does not', () => {
  const before = withColourOn({ key: ';', code: 'Semicolon' });
  const preferences = { ...before, 'smartipants.key.colour': 'л' };
  expect(cueFor({ key: 'л', code: 'KeyK' }, preferences)).toBe('colour');
  expect(cueFor({ key: ';', code: 'Semicolon' }, preferences)).toBeUndefined();
});
