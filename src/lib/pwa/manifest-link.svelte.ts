import { base } from '$app/paths';
import { shownLanguage } from '../profiles/language/switch';

/** Keeps the install dialog and the icon's shortcuts in the page's language. Call once. */
export function followWithManifest(): void {
  $effect.root(() => {
    $effect(() => {
      const language = shownLanguage();
      const href = `${base}/manifest${language === 'en' ? '' : `.${language}`}.webmanifest`;
      const link = document.querySelector('link[rel=manifest]');
      if (link?.getAttribute('href') !== href) link?.setAttribute('href', href);
    });
  });
}
