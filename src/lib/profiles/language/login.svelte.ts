import { storage } from '../../storage/device-storage';
import type { Profile } from '../../storage/profiles/profile';
import { player } from '../player.svelte';

/** A language chosen on a login screen, which shows ahead of the current player's own. */
export const login: { language?: string } = $state({});

export function dropLoginLanguage(): void {
  login.language = undefined;
}

/** Call with the profile that a login has just opened. */
export function keepLoginLanguage({ id }: Profile): void {
  const { language } = login;
  if (!language) return;
  // On a group device the switch may still wait for the pupil's pictures.
  if (id === player.id) player.setPreference('language', language);
  else void storage.attempt(({ updatePreferences }) => updatePreferences(id, { language }));
  dropLoginLanguage();
}
