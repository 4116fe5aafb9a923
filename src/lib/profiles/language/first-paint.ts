// Stands inline in the head of every page. Outside English it hides the prerendered words before
// they are painted, and sends for the page's text beside its scripts.
import { matchLanguage } from '../../locales/match-language';
import type { PageText } from '../../locales/page-text';
import { fetchPart, keyOf, WHOLE, type Part } from '../../locales/parts';
import { direction } from '../../locales/text';
import { readLocal, STORAGE_NAME } from '../../storage/local';
import type { Profile } from '../../storage/profiles/profile';
import { swapInTab } from '../../storage/profiles/tab';

const root = document.documentElement;
const { folder, languages, parts, scripts } = (window.pageText = JSON.parse(
  document.currentScript?.dataset.text ?? '',
) as PageText);
const preferences = readLocal<Profile>('profile')?.preferences;
// The copy of the profile is of whoever was chosen last, which may have been in another tab.
const chosen = STORAGE_NAME.endsWith('embed')
  ? new URLSearchParams(location.search).get('lang')
  : (swapInTab('language') ?? preferences?.language);
const language = matchLanguage([chosen, ...navigator.languages], languages);
const wantsOwnDigits = preferences?.digits === 'own';
const text: Part = { messages: {} };
const asked: Record<string, Promise<boolean> | undefined> = {};

function hasWorker(): boolean {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    // As over plain HTTP, or in a sandboxed frame.
    return false;
  }
}

function load(needed: string): Promise<boolean> {
  const part = hasWorker() ? WHOLE : needed;
  return (asked[part] ??= fetchPart(folder, language, part).then((found) => {
    if (found)
      Object.assign(text, found, { messages: Object.assign(text.messages, found.messages) });
    else asked[part] = undefined;
    return Boolean(found);
  }));
}

/** What is marked shows even if the app never starts, such as the notice for an old browser. */
function wordMarked(): void {
  for (const element of document.querySelectorAll('[data-message]')) {
    const english = element.textContent.trim().replace(/\s+/g, ' ');
    const textContent = (text.messages[keyOf(english)] as string[] | undefined)?.[0];
    if (textContent)
      Object.assign(element, { textContent, lang: language, dir: direction(language) });
    element.removeAttribute('data-message');
  }
  if (wantsOwnDigits && text.ownDigits) root.dataset.digits = text.ownDigits;
}

if (language !== 'en') {
  Object.assign(root, { lang: language, dir: direction(language) });
  root.dataset.awaitsText = '';
  document.title = 'Pocketwits';
  const hasArrived = Promise.all(parts.map(load)).then((all) => all.every(Boolean));
  for (const script of scripts) {
    const link = { rel: 'modulepreload', href: folder + script };
    document.head.append(Object.assign(document.createElement('link'), link));
  }
  window.firstText = { language, wantsOwnDigits, text, hasArrived };
  window.textFor = (...needed) => {
    const loading = Promise.all(needed.map(load));
    return (module) => loading.then(() => module);
  };
  // If the app cannot start, the prerendered English is better than an empty page.
  addEventListener('unhandledrejection', () => delete root.dataset.awaitsText);
  const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  void Promise.all([hasArrived, parsed]).then(() => {
    wordMarked();
    // SvelteKit puts `error.html` in place of the body.
    new MutationObserver(wordMarked).observe(root, { childList: true });
  });
}
