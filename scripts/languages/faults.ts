// What is wrong with a translation, beside the template.
import type { GetTextTranslation } from 'gettext-parser';
import { keyOf, tabulatedCounts } from '../../src/lib/locales/parts.ts';
import { isFuzzy, type Translation } from './translation.ts';

type Entries = Map<string, GetTextTranslation>;

const COUNT = '{count}';
const WHOLE_COUNTS = tabulatedCounts().filter(Number.isInteger);

function marksIn(text: string, without?: string): string {
  const placeholders = new Set(text.match(/\{[^{}]*\}/g));
  const tags = text.match(/<\/?\w+>/g) ?? [];
  const marks = [...placeholders, ...tags].filter((mark) => mark !== without);
  return marks.sort().join(' ') || 'none';
}

/** Such a form can say its number in a word, as Arabic does for one and two. */
function isForOneSmallCount({ formOf }: Translation, form: number): boolean {
  const counts = WHOLE_COUNTS.filter((count) => formOf(count) === form);
  return counts.length === 1 && counts[0] <= 2;
}

function faultsOfEntry(
  english: GetTextTranslation,
  entry: GetTextTranslation | undefined,
  translation: Translation,
): string[] {
  if (!entry?.msgstr.some(Boolean)) return ['is not translated'];
  if (isFuzzy(entry)) return ['is marked fuzzy'];
  const isPlural = english.msgid_plural !== undefined;
  const needed = isPlural ? translation.formCount : 1;
  if (entry.msgstr.length !== needed || !entry.msgstr.every(Boolean))
    return [`has ${entry.msgstr.filter(Boolean).length} of ${needed} forms`];

  return entry.msgstr.flatMap((text, form) => {
    const source = english.msgid_plural ?? english.msgid;
    const mayLackCount = isForOneSmallCount(translation, form) || !source.includes(COUNT);
    const optional = isPlural && mayLackCount ? COUNT : undefined;
    const wanted = marksIn(source, optional);
    const found = marksIn(text, optional);
    if (found !== wanted) return [`needs the marks ${wanted}, but “${text}” has ${found}`];
    const opened = text.replace(/<(\w+)>(?=.*<\/\1>)/gs, '');
    return /<\w+>/.test(opened) ? [`closes a tag before it opens in “${text}”`] : [];
  });
}

function faultsOfRule({ language, formCount, formOf }: Translation): string[] {
  const forms = new Set(tabulatedCounts().map(formOf));
  const rules = new Intl.PluralRules(language);
  const needed = new Set(WHOLE_COUNTS.map((count) => rules.select(count))).size;
  if (Math.max(...forms) >= formCount) return ['The plural rule gives a form beyond nplurals.'];
  return forms.size < needed ? [`The plural rule gives ${forms.size} of ${needed} forms.`] : [];
}

export function faultsOfTranslation(template: Entries, translation: Translation): string[] {
  const ofEntries = [...template].flatMap(([id, english]) =>
    faultsOfEntry(english, translation.entries.get(id), translation).map(
      (fault) => `“${english.msgid}” ${fault}.`,
    ),
  );
  return [...faultsOfRule(translation), ...ofEntries];
}

/** `listed` is from `languages.ts`, and `files` names the PO files. */
export function faultsOfList(listed: string[], files: string[]): string[] {
  return [
    ...listed
      .filter((tag) => tag !== 'en' && !files.includes(tag))
      .map((tag) => `${tag}.po is missing.`),
    ...files.filter((tag) => !listed.includes(tag)).map((tag) => `languages.ts lacks ${tag}.`),
  ];
}

/** Two messages with one key would share a translation. */
export function faultsOfKeys(ids: Iterable<string>): string[] {
  const byKey = new Map<string, string>();
  return [...ids].flatMap((id) => {
    const other = byKey.get(keyOf(id));
    byKey.set(keyOf(id), id);
    return other ? [`“${id}” has the same key as “${other}”. Reword one of them.`] : [];
  });
}
