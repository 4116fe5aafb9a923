import { inContext } from '../../../locales/text';
import { keyOf } from '../../../ui/input/keys';
import type { Preferences, SetPreference } from '../../../ui/preferences';
import { isSquare, type Cue, type Track } from '../rules/cues';

/** From left to right on the keyboard, which is also the order of the buttons. */
export const FIRST_KEYS: Record<Track, string> = {
  square1: '1',
  square2: '2',
  square3: '3',
  square4: '4',
  position: 'a',
  side: 's',
  colour: 'f',
  image: 'j',
  audio: 'l',
};

export function inKeyOrder(cues: readonly Track[]): Track[] {
  return (Object.keys(FIRST_KEYS) as Track[]).filter((cue) => cues.includes(cue));
}

export function keyFor(cue: Track, preferences: Preferences): string {
  const chosen = preferences[`smartipants.key.${cue}`];
  return typeof chosen === 'string' ? chosen : FIRST_KEYS[cue];
}

/** A square's key is its number. If Audio was given that key, it has its first one in this game. */
export function keysInGame(tracks: Track[], preferences: Preferences): Preferences {
  const audioKey = keyFor('audio', preferences);
  const isTaken = tracks.some((track) => isSquare(track) && FIRST_KEYS[track] === audioKey);
  return isTaken ? { ...preferences, 'smartipants.key.audio': null } : preferences;
}

/** What is written on a key. */
export function keyName(key: string): string {
  const names: Partial<Record<string, string>> = {
    ' ': inContext('key', 'Space'),
    arrowleft: inContext('key', 'Left'),
    arrowright: inContext('key', 'Right'),
    arrowup: inContext('key', 'Up'),
    arrowdown: inContext('key', 'Down'),
  };
  return names[key] ?? key.toUpperCase();
}

/** A key as `aria-keyshortcuts` spells it, which is the same in every language. */
export function shortcutOf(key: string): string {
  return key === ' '
    ? 'Space'
    : key.replace(
        /^(arrow)?(.)/,
        (_, arrow, letter) => (arrow ? 'Arrow' : '') + letter.toUpperCase(),
      );
}

/** A key by what it writes, and by its place on the keyboard, which is the same on every layout. */
export type Binding = { key: string; code: string };

export function bindingOf(cue: Track, preferences: Preferences): Binding {
  const key = keyFor(cue, preferences);
  const stored = preferences[`smartipants.place.${cue}`] as Binding | null | undefined;
  // An older app on another device changes the key and leaves its place behind.
  return stored?.key === key ? stored : { key, code: `Key${key.toUpperCase()}` };
}

/** Null gives the cue its first key back. */
export function bind(cue: Cue, binding: Binding | null, setPreference: SetPreference): void {
  setPreference(`smartipants.key.${cue}`, binding?.key ?? null);
  setPreference(`smartipants.place.${cue}`, binding);
}

export function cueForKey<T extends Track>(
  event: KeyboardEvent,
  cues: readonly T[],
  preferences: Preferences,
): T | undefined {
  const pressed = keyOf(event);
  if (pressed === null) return undefined;
  const find = (fits: (binding: Binding) => boolean): T | undefined =>
    cues.find((cue) => fits(bindingOf(cue, preferences)));
  // Latin letters move about between layouts that have them all, so there the letter decides.
  const areLatin = (key: string): boolean => /^[a-z]{2}$/.test(key + pressed);
  return (
    find(({ key }) => key === event.key.toLowerCase()) ??
    find(({ key }) => key === pressed) ??
    find(({ key, code }) => code === event.code && !areLatin(key))
  );
}
