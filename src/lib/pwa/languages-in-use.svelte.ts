import { base } from '$app/paths';
import { messageSW } from 'workbox-window';
import { languageOf } from '../profiles/language/switch';
import { player } from '../profiles/player.svelte';
import { HOLD_LANGUAGES, readLanguagesInUse, writeLanguagesInUse } from './language-cache';

const scope = (): string => `${location.origin}${base}/`;

function languagesOfProfiles(): string[] {
  const all = [player.profile, ...player.profiles].map(({ preferences }) =>
    languageOf(preferences),
  );
  return [...new Set(all)].filter((language) => language !== 'en').sort();
}

/** Writes down, for any worker to read, the language of every profile on the device. */
export async function listLanguagesInUse(): Promise<string[]> {
  const listed = await readLanguagesInUse(scope());
  // Until the database has opened, the other profiles are known only from the list.
  const others = player.profiles.length > 0 ? [] : listed;
  const languages = [...others, ...languagesOfProfiles().filter((tag) => !others.includes(tag))];
  if (String(languages) !== String(listed)) await writeLanguagesInUse(scope(), languages);
  return languages;
}

/** Has the worker download what it lacks, and tells whether it now holds them all. */
export async function holdsLanguages(worker: ServiceWorker): Promise<boolean> {
  const languages = await listLanguagesInUse().catch(() => []);
  return languages.length === 0 || (await messageSW(worker, { type: HOLD_LANGUAGES })) === true;
}

/** Calls `react` now, and whenever the languages in use change. */
export function watchLanguagesInUse(react: () => void): void {
  $effect.root(() => {
    const languages = $derived(`${player.profiles.length > 0} ${languagesOfProfiles().join()}`);
    $effect(() => {
      void languages;
      queueMicrotask(react);
    });
  });
}
