// Fails unless every language has every message of the template, with its placeholders and forms.
import { readFileSync } from 'node:fs';
import { LANGUAGES } from '../src/lib/locales/languages';
import { faultsOfKeys, faultsOfList, faultsOfTranslation } from './languages/faults';
import { entriesOf, languagesIn, readTranslation, TRANSLATIONS } from './languages/translation';

const [folder = TRANSLATIONS] = process.argv.slice(2);
const template = entriesOf(readFileSync('src/lib/locales/messages.pot', 'utf8'));
const files = languagesIn(folder);

const faults = [
  ...faultsOfKeys(template.keys()),
  ...faultsOfList(Object.keys(LANGUAGES), files),
  ...files.flatMap((language) =>
    faultsOfTranslation(template, readTranslation(folder, language)).map(
      (fault) => `${language}.po: ${fault}`,
    ),
  ),
];

for (const fault of faults) console.error(fault);
// `process.exit` would drop what a full pipe has not yet taken.
if (faults.length > 0) process.exitCode = 1;
