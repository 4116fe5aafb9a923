import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { languageFilesOf } from '../languages/budget';
import { COMPRESSIBLE } from './precompress';

const GAME_SCRIPT_KB = 80;
const LANGUAGE_KB = 12;
const PRECACHE_KB = 1200;
const PREFLIGHT_LINKS = /<template id="preflight">.*?<\/template>/;

interface Line {
  what: string;
  size: number;
  limit: number;
}

function gzippedKb(folder: string, files: Iterable<string>): number {
  const sizeOf = (file: string): number =>
    statSync(join(folder, COMPRESSIBLE.test(file) ? `${file}.gz` : file)).size;
  return [...files].reduce((total, file) => total + sizeOf(file), 0) / 1000;
}

/** A page preloads exactly the scripts that its controls need. Its guide's load only after Play. */
function scriptsOf(folder: string, page: string): Set<string> {
  const html = readFileSync(join(folder, `${page}.html`), 'utf8');
  return new Set(html.replace(PREFLIGHT_LINKS, '').match(/_app\/[\w./-]+\.js\b/g));
}

function precachedIn(folder: string): string[] {
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8');
  const files = [...worker.matchAll(/\{url:"([^"]+)",revision:/g)].map(([, url]) => url);
  if (files.length === 0) throw new Error('The service worker lists its files in a new way.');
  const language = files.find((file) => file.includes('/text/'));
  if (language) throw new Error(`Every device would download ${language}.`);
  return files;
}

/** For each language, the game's page to which it adds the most. */
function costliestPages(folder: string, games: string[]): Line[] {
  const worst = new Map<string, Line>();
  for (const id of games) {
    for (const [language, files] of languageFilesOf(folder, id)) {
      const size = gzippedKb(folder, files);
      if (size > (worst.get(language)?.size ?? 0))
        worst.set(language, { what: `${language}, most on /${id}`, size, limit: LANGUAGE_KB });
    }
  }
  return [...worst.values()];
}

/** Prints each size beside its limit, and tells whether all fit. */
export function checkBudgets(folder: string): boolean {
  const games = readdirSync('src/lib/games').filter((id) =>
    existsSync(`src/lib/games/${id}/game.ts`),
  );
  const lines = [
    ...games.map((id) => ({
      what: `/${id}, scripts before its controls work`,
      size: gzippedKb(folder, scriptsOf(folder, id)),
      limit: GAME_SCRIPT_KB,
    })),
    ...costliestPages(folder, games),
    {
      what: 'everything precached',
      size: gzippedKb(folder, precachedIn(folder)),
      limit: PRECACHE_KB,
    },
  ];
  for (const { what, size, limit } of lines) {
    console.log(
      `${what}: ${size.toFixed(1)} of ${limit} kB gzipped${size > limit ? ', TOO LARGE' : ''}`,
    );
  }
  return lines.every(({ size, limit }) => size <= limit);
}
