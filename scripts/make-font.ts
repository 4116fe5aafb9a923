// Cuts Nunito to the weights and letters that the app uses. The build does not need this script.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { range } from '../src/lib/engine/random';

type Subset = (font: Buffer, text: string, options: object) => Promise<Buffer>;

const require = createRequire(import.meta.url);
const subsetFont = require('subset-font') as Subset;
const SOURCE = 'node_modules/@fontsource-variable/nunito';

const between = (first: number, last: number): string =>
  String.fromCodePoint(...range(first, last));

/** `locales/scripts.css` names the letters of all but the first, which is all that English loads. */
const CUTS = [
  {
    name: 'nunito',
    from: 'latin',
    letters: `${between(0x20, 0x7e)}${between(0xa0, 0xff)}−–—‘’“”…′›‹`,
  },
  { name: 'nunito-signs', from: 'latin', letters: 'Œœ‚„\u2009' },
  { name: 'nunito-cyrillic', from: 'cyrillic', letters: `${between(0x400, 0x45f)}Ґґ№` },
];

for (const { name, from, letters } of CUTS) {
  const source = readFileSync(`${SOURCE}/files/nunito-${from}-wght-normal.woff2`);
  // Two fixed weights are smaller than the variable font's range between them.
  for (const wght of [600, 900]) {
    const options = { targetFormat: 'woff2', variationAxes: { wght }, keepFeatures: ['kern'] };
    const font = await subsetFont(source, letters, options);
    writeFileSync(`src/lib/ui/font/${name}-${wght}.woff2`, font);
    console.log(`${name} ${wght}: ${font.length} bytes`);
  }
}
copyFileSync(`${SOURCE}/LICENSE`, 'src/lib/ui/font/LICENSE');
