import { untrack } from 'svelte';
import { player } from '../player.svelte';
import { login } from './login.svelte';
import { languageOf, loadLanguage, rememberInTab, shownLanguage, showLanguage } from './switch';

/** Keeps the page in the language and digits of whoever is playing. Call once. */
export function followLanguage(): void {
  let connections = $state(0);
  addEventListener('online', () => connections++);
  let hasOwnDigits = window.firstText?.wantsOwnDigits ?? false;
  const opening = player.profile;

  $effect.root(() => {
    $effect(() => {
      // A language that could not be downloaded is tried again.
      void connections;
      // Until the database has opened, the profile is a copy that another tab may have written.
      if (player.profile === opening && player.profiles.length === 0 && !login.language) return;
      const tag = login.language ?? languageOf(player.preferences);
      const wantsOwnDigits = player.preferences.digits === 'own';
      rememberInTab(player.preferences);
      if (tag === untrack(shownLanguage) && wantsOwnDigits === hasOwnDigits) return;

      let isWanted = true;
      void untrack(() => loadLanguage(tag)).then((isLoaded) => {
        if (!isLoaded || !isWanted) return;
        hasOwnDigits = wantsOwnDigits;
        showLanguage(tag, wantsOwnDigits);
      });
      return () => (isWanted = false);
    });
  });
}
