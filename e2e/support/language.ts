import { readFileSync } from 'node:fs';
import { entriesOf, readTranslation, TRANSLATIONS } from '../../scripts/languages/translation';

/** Words a message as the language's PO file does. One that the file lacks stays English, as in the app. */
export function wordsOf(language: string) {
  const { entries } = readTranslation(TRANSLATIONS, language);
  const all = [...entries.values()];
  return (english: string) =>
    (entries.get(english) ?? all.find(({ msgid }) => msgid === english))?.msgstr[0] || english;
}

/** The English messages that should never show in this language. */
export function replacedEnglish(language: string) {
  const { entries } = readTranslation(TRANSLATIONS, language);
  const template = [...entriesOf(readFileSync('src/lib/locales/messages.pot', 'utf8'))];
  // A translation can be an English word. One that is missing is for `check:languages` to report.
  const kept = new Set(template.flatMap(([id, { msgid }]) => entries.get(id)?.msgstr ?? msgid));
  return template.map(([, { msgid }]) => msgid).filter((english) => !kept.has(english));
}
