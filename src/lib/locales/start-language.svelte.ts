import { keepCatalogueIn, useCatalogue, type Catalogue } from './text';

class Slot {
  catalogue: Catalogue | undefined = $state.raw();
}

/** Waits for the text that the page's inline script has sent for. Call once, before any is shown. */
export async function startLanguage(): Promise<void> {
  keepCatalogueIn(new Slot());
  const first = window.firstText;
  if (!first) return;
  const [code, hasArrived] = await Promise.all([
    import('./other-languages').catch(() => undefined),
    first.hasArrived,
  ]);
  // Without its catalogue, as on a first visit that loses its signal, the app works in English.
  if (code && hasArrived)
    useCatalogue(code.catalogueOf(first.language, first.text, first.wantsOwnDigits));
  else Object.assign(document.documentElement, { lang: 'en', dir: 'ltr' });
}
