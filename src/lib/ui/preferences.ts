export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** Flat, so that two devices' edits merge field by field. A removed field is null. */
export interface Preferences {
  sound: boolean;
  vibration: boolean;
  /** Whether a game signals right and wrong where its rules make that optional. */
  feedback: boolean;
  /** Whether colours that must be told apart get a pattern each. */
  patterns: boolean;
  /** A tag of `locales/languages.ts`. Without one, the browser's language counts. */
  language?: string;
  /** Counts only in a language that has digits of its own. */
  digits?: 'own' | 'latin';
  /** A game's own fields start with its id: `calculete.settings`. */
  [field: `${string}.${string}`]: Json | undefined;
}

export type SetPreference = <Field extends keyof Preferences>(
  field: Field,
  value: Exclude<Preferences[Field], undefined>,
) => void;

export const DEFAULT_PREFERENCES: Preferences = {
  sound: true,
  vibration: true,
  feedback: true,
  patterns: false,
};
