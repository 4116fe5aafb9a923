import type { Preferences } from '../../../ui/preferences';
import { isHeard } from '../rules/cues';
import { isVariant, tracksOf, type NBackSettings } from '../rules/variants';
import { loadScreens } from './screens.svelte';
import { soundSetOf, startVoice } from './sound/voice';

/** The preference that is set once a player has had the guide to these settings. */
export function guideField(settings: NBackSettings): `smartipants.${string}` {
  return isVariant(settings) ? `smartipants.guided.${settings.mode}` : 'smartipants.guided';
}

/** Call inside a press. A game with something to hear never starts muted, or with its sound unchecked. */
export async function canBeHeard(
  settings: NBackSettings,
  preferences: Preferences,
): Promise<boolean> {
  const sounds = tracksOf(settings).filter(isHeard);
  if (sounds.length === 0) return true;
  const plays = preferences.sound && (await startVoice(soundSetOf(preferences))) !== undefined;
  return plays && sounds.every((cue) => preferences[`smartipants.checked.${cue}`]);
}

export async function isReady(settings: NBackSettings, preferences: Preferences): Promise<boolean> {
  // The guide does not wait for the sounds, which load behind it.
  const hearing = canBeHeard(settings, preferences);
  if (!preferences[guideField(settings)] || !(await hearing)) return false;
  // The board of a variant needs them.
  return !isVariant(settings) || Boolean(await loadScreens().catch(() => undefined));
}
