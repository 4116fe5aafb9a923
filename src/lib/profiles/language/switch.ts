// Changes the language of a page that is open. Whatever shows text follows by itself.
import { matchLanguage } from '../../locales/match-language';
import { fetchPart, WHOLE, type Part } from '../../locales/parts';
import { direction, language, useCatalogue } from '../../locales/text';
import { swapInTab } from '../../storage/profiles/tab';
import type { Preferences } from '../../ui/preferences';

let otherLanguages: typeof import('../../locales/other-languages') | undefined;
const wholeTexts = new Map<string, Part>();

/** The language that was chosen, or else the browser's. */
export function languageOf({ language: chosen }: Pick<Preferences, 'language'>): string {
  return matchLanguage([chosen, ...navigator.languages], window.pageText.languages);
}

/** The tag of the language on the screen, as `languages.ts` has it. */
export function shownLanguage(): string {
  return language() === 'en-GB' ? 'en' : language();
}

function textOf(tag: string): Part | undefined {
  const isFirst = tag === window.firstText?.language && tag === shownLanguage();
  return wholeTexts.get(tag) ?? (isFirst ? window.firstText?.text : undefined);
}

/** Tells whether the language can be shown now. */
export async function loadLanguage(tag: string): Promise<boolean> {
  if (tag === 'en') return true;
  if (!textOf(tag)) {
    const text = await fetchPart(window.pageText.folder, tag, WHOLE);
    if (!text) return false;
    wholeTexts.set(tag, text);
  }
  otherLanguages ??= await import('../../locales/other-languages').catch(() => undefined);
  return otherLanguages !== undefined;
}

/** Call once `loadLanguage` has succeeded. */
export function showLanguage(tag: string, wantsOwnDigits: boolean): void {
  const text = textOf(tag);
  // Only the language that the page opened in comes in parts.
  if (text !== window.firstText?.text) window.firstText = window.textFor = undefined;
  useCatalogue(text && otherLanguages?.catalogueOf(tag, text, wantsOwnDigits));
  Object.assign(document.documentElement, { lang: tag, dir: direction() });
}

/** A reload keeps a tab's player, so it must paint in that player's language. */
export function rememberInTab({ language: chosen }: Pick<Preferences, 'language'>): void {
  swapInTab('language', chosen ?? '');
}
