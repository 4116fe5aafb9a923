// What a game's page downloads in a language, over and above English.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { PageText } from '../../src/lib/locales/page-text.ts';
import { partFile } from '../../src/lib/locales/parts.ts';

/** For each language but English, the further files that the page needs before Play. */
export function languageFilesOf(site: string, page: string): Map<string, string[]> {
  const html = readFileSync(join(site, `${page}.html`), 'utf8');
  const facts = /<script data-text='([^']+)'>/.exec(html)?.[1];
  if (!facts) throw new Error(`${page}.html names its text in a new way.`);
  const { folder, languages, parts, scripts } = JSON.parse(facts) as PageText;
  const inSite = (file: string): string => posix.join(folder.slice(folder.indexOf('_app/')), file);
  const filesOf = (language: string): string[] =>
    [...parts.map((part) => partFile(language, part)), ...scripts].map(inSite);
  return new Map(languages.filter((tag) => tag !== 'en').map((tag) => [tag, filesOf(tag)]));
}
