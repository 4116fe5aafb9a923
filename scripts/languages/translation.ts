// Reads a PO file, and makes of it the parts that the app downloads.
import { po, type GetTextTranslation } from 'gettext-parser';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { ownDigitsOf } from '../../src/lib/locales/notation.ts';
import { keyOf, tabulatedCounts, type Part } from '../../src/lib/locales/parts.ts';
import { idOf } from './messages.ts';

export const TRANSLATIONS = 'src/lib/locales/translations';
/** The rule is run, so it may hold nothing but arithmetic on `n`. */
const PLURAL_FORMS = /^\s*nplurals=([1-9]);\s*plural=([n\d\s%!=<>?:()&|]+)(?:;|$)/;

export interface Translation {
  language: string;
  entries: Map<string, GetTextTranslation>;
  formCount: number;
  formOf(count: number): number;
}

export function entriesOf(source: string): Map<string, GetTextTranslation> {
  const entries = Object.values(po.parse(source).translations)
    .flatMap((inContext) => Object.values(inContext))
    .filter(({ msgid }) => msgid);
  return new Map(entries.map((entry) => [idOf(entry.msgid, entry.msgctxt), entry]));
}

export function parseTranslation(language: string, source: string): Translation {
  const [, forms, rule] = PLURAL_FORMS.exec(po.parse(source).headers?.['Plural-Forms'] ?? '') ?? [];
  if (!rule) throw new Error(`${language}.po needs a Plural-Forms header, as gettext writes it.`);
  const formOf = runInNewContext(`(n) => Number(${rule})`) as Translation['formOf'];
  return { language, entries: entriesOf(source), formCount: Number(forms), formOf };
}

/** The tag of each PO file in the folder. */
export function languagesIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => name.endsWith('.po'));
  return names.map((name) => basename(name, '.po')).sort();
}

export function readTranslation(folder: string, language: string): Translation {
  return parseTranslation(language, readFileSync(join(folder, `${language}.po`), 'utf8'));
}

export function isFuzzy({ comments }: GetTextTranslation): boolean {
  return comments?.flag?.includes('fuzzy') ?? false;
}

/** A message that is not translated yet is left out, and so shows in English. */
export function partOf({ entries }: Translation, ids: Iterable<string>): Part {
  const messages = [...ids].flatMap((id) => {
    const entry = entries.get(id);
    return entry?.msgstr.every(Boolean) && !isFuzzy(entry) ? [[keyOf(id), entry.msgstr]] : [];
  });
  return { messages: Object.fromEntries(messages) as Part['messages'] };
}

/** A part that also has what the language needs besides its messages. */
export function firstPartOf(
  translation: Translation,
  ids: Iterable<string> = translation.entries.keys(),
): Part {
  return {
    ...partOf(translation, ids),
    pluralForms: tabulatedCounts().map(translation.formOf).join(''),
    ownDigits: ownDigitsOf(translation.language),
  };
}
