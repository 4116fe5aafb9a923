// Writes the catalogue's template from the source. With --check, fails if it is stale instead.
import { GettextExtractor } from 'gettext-extractor';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extractFile } from './languages/messages';

const TEMPLATE = 'src/lib/locales/messages.pot';

const extractor = new GettextExtractor();

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((name) => `src/${name.replaceAll('\\', '/')}`)
  .filter((file) => /\.(ts|svelte|html)$/.test(file) && !file.endsWith('.test.ts'));
for (const file of files.sort()) extractFile(extractor, file);

// Without line numbers, the template changes only when a message does.
const template = extractor
  .getPotString()
  .replace(/^(#: .*):\d+$/gm, '$1')
  .replace(/^(#: .*\n)\1+/gm, '$1');

if (!process.argv.includes('--check')) writeFileSync(TEMPLATE, template);
else if (readFileSync(TEMPLATE, 'utf8') !== template) {
  console.error(`${TEMPLATE} is stale. Run: npm run messages`);
  process.exitCode = 1;
}
