// Matches whole words and their disguises. A part of a word is left alone, since real names hold
// nearly every short obscenity: Anushka, Akshit, Analisa.
import { englishDataset, resolveConfusablesTransformer } from 'obscenity';
import { hasObsceneWord } from './obscene-words';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** The library lists stems, which it finds inside longer words. */
const STEMS = englishDataset
  .build()
  .blacklistedTerms.map(({ id }) => {
    const match = { termId: id, startIndex: 0, endIndex: 0, matchLength: 0 };
    return englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
  })
  .map((stem) => stem.replaceAll(' ', ''))
  // These two are Arabic names far more often than slurs.
  .filter((stem) => stem !== 'abo' && stem !== 'abeed');

const OTHER_FORMS = words(`
  asses bitches bitchy bitching biatch bollock boobies dck fck fk fcuk fuk fuker fukin fuking phuck
  masturbation masturbator nigga orgies penises pissed pisser pissing porno pussies raped raping
  rapist retarded sexy shite shitter shitting shitty slutty titties titty wanker wanking`);

/** Words that make a compound with an obscene one, as in "bullshit" and "dickhead". */
const COMPOUNDS = words(`
  bad bag big boy bull dip dog dumb eat eater face fat girl hat head hole holy horse hub huge jack
  kiss lick licker little lord master my off pieceof smart sonofa star suck sucker ur wipe you your`);

/** No name holds one of these by chance. */
const NEVER_INNOCENT = words('fuck nigger faggot asshole blowjob');

const STAND_INS: Record<string, string | undefined> = {
  ...{ a: '4', e: '3', g: '69', i: '1', o: '0', s: '5', t: '7', u: 'v' },
};

/** Each letter may be stretched or replaced. A short word with one doubled is a name, like Tiit. */
function disguisesOf(word: string): string {
  return word.replace(/(.)\1*/g, (run, letter: string) => {
    const sign = `[${letter}${STAND_INS[letter] ?? ''}]`;
    const isShort = word.length <= 3 && run.length === 1;
    return isShort ? `${sign}(?:${sign}{2,})?` : `${sign}{${run.length},}`;
  });
}

const anyOf = (list: string[]): string => `(?:${[...new Set(list)].map(disguisesOf).join('|')})`;

const OBSCENE = [...STEMS, ...OTHER_FORMS];
const COMPOUND = `(?:${COMPOUNDS.join('|')}){0,2}`;
const PADDING = '[\\dx]*';
const WHOLE_WORD = new RegExp(
  `^${PADDING}${COMPOUND}(?:${anyOf(OBSCENE)}s?){1,2}${COMPOUND}${PADDING}$`,
);
const INSIDE_A_WORD = new RegExp(anyOf(NEVER_INNOCENT));
/** Short words are left out here, since "Ana L." and "Shi T." are a name and an initial. */
const ACROSS_WORDS = new RegExp(
  `^${anyOf([...NEVER_INNOCENT, ...OBSCENE.filter((word) => word.length > 4)])}$`,
);

const confusables = resolveConfusablesTransformer();

function asLatin(letter: string): string {
  const code = letter.codePointAt(0) as number;
  return code < 128 ? letter : String.fromCodePoint(confusables.transform(code) ?? code);
}

function isObsceneInEnglish(name: string): boolean {
  const bare = name.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
  const typed =
    [...bare]
      .map(asLatin)
      .join('')
      .match(/[\p{L}\p{Nd}]+/gu) ?? [];
  const spelledOut = typed.map((word) => (word.length > 1 ? ` ${word} ` : word)).join('');
  const parts = typed.flatMap((word) => word.split(/(?<=[a-z])(?=[A-Z])|\d+/));
  const candidates = [...words(spelledOut), ...parts]
    .map((word) => word.toLowerCase())
    // A number alone, such as 455, spells nothing.
    .filter((word) => /[a-z]/.test(word));
  return (
    candidates.some((word) => WHOLE_WORD.test(word) || INSIDE_A_WORD.test(word)) ||
    (candidates.length > 0 && ACROSS_WORDS.test(typed.join('').toLowerCase()))
  );
}

/** Players of every language meet on one leaderboard, so a name is held against all of them. */
export function isObscene(name: string): boolean {
  return isObsceneInEnglish(name) || hasObsceneWord(name);
}
