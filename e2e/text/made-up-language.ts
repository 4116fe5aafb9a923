// A language made from the English messages: in Hebrew letters, so right to left, and 40% longer.
import { po } from 'gettext-parser';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

export const LANGUAGE = 'he';
const FOLDER = resolve('node_modules/.cache/pocketwits/made-up');
const SITE = resolve(FOLDER, 'site');

const ALEF = 0x5d0;
const LONGER = 1.4;

function madeUpWord(word: string) {
  const letters = word.toLowerCase().padEnd(Math.round(word.length * LONGER), word.toLowerCase());
  return String.fromCharCode(...[...letters].map((letter) => ALEF + letter.charCodeAt(0) - 97));
}

/** Placeholders and tags stay as they are. */
export function madeUp(message: string) {
  return message.replace(/\{\w+\}|<\/?\w+>|([A-Za-z]+)/g, (kept, word) =>
    word ? madeUpWord(word) : kept,
  );
}

/** Builds the app with this language, from a PO file as a translator would write it. */
export default function buildSite() {
  const catalogue = po.parse(readFileSync('src/lib/locales/messages.pot'));
  catalogue.headers['Plural-Forms'] = 'nplurals=2; plural=(n != 1);';
  for (const entry of Object.values(catalogue.translations).flatMap(Object.values)) {
    if (entry.msgid) entry.msgstr = [entry.msgid, entry.msgid_plural].filter(Boolean).map(madeUp);
  }
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(resolve(FOLDER, `${LANGUAGE}.po`), po.compile(catalogue));
  const env = { ...process.env, CATALOGUE_DIR: FOLDER, BUILD_DIR: SITE };
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build/app.ts'], { env });
  process.env.BUILD_DIR = SITE;
}
