// The obscene words of the nine languages besides English, from the List of Dirty, Naughty, Obscene
// and Otherwise Bad Words (CC BY 4.0). They match only as whole words.
import { createRequire } from 'node:module';

const LISTS = ['es', 'fr', 'de', 'pt', 'ru', 'ar', 'hi', 'zh', 'ja'];

const words = (text: string): string[] => text.trim().split(/\s+/);

/** On a list, but somebody's given name or surname. */
const NAMES = words(`
  amador aranha ariano bimbo bite bitte byk chinki chude con cona concha conne consolo corno cu
  folle gasti gerber gol hijra ische kimme loda lolita lund maal marica martillo mufti
  orina paki pataka pau péter pinto pipi randi rosette saala saco schiesser tanche trio
  xana فرج ディック カント フック 成人 精子 花柳 刚度 幹 柒 鳩`);
/** On a list, but harmless in a child's nickname. */
const HARMLESS = words(
  'burro comer inferno infierno heroína mama xx sm 3p 13. 女の子 女王様 ファンタジー いたずら 激情',
);

/** The Hindi list is in Latin letters only, and the others lack some of the commonest forms. */
const OTHER_FORMS = words(`
  चूत चूतिया चुतिया गांड गाँड गांडू लंड लौड़ा लोड़ा भोसड़ा भोसड़ी भोसड़ीके मादरचोद बहनचोद भेनचोद बेटीचोद चोद
  चुदाई रंडी हरामी हरामज़ादा हरामज़ादे भड़वा झांट कमीना कमीने कुतिया बलात्कार बलात्कारी टट्टी
  пизда пиздец сука бля блять мудак пидор пидорас шлюха залупа puto joder viado buceta 傻屄 煞笔 草泥马 ちんぽ ちんちん`);

/** Written without spaces, so a dictionary has to find the words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** One character, or two kana, is a syllable of many names: 川尻, かなめ. */
const SYLLABLE = /^(?:.|[\p{scx=Hiragana}\p{scx=Katakana}]{2})$/u;
/** Without its accents a shorter word is often a name: Cono, Mose, Pede. */
const SHORTEST_WITHOUT_ACCENTS = 6;

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** Leaves out what writers may or may not put: Arabic vowels and stretching, a nukta, the dots of ё. */
function wordsIn(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Cf}\u0640]|[\u064b-\u0652]|\u093c/gu, '')
    .replaceAll('ё', 'е')
    .replaceAll('ß', 'ss');
  return plain.match(/[\p{L}\p{M}]+|\p{Nd}+/gu) ?? [];
}

function spellingsOf(entry: string): string[] {
  const written = wordsIn(entry).join(' ');
  const bare = written
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}/gu, '')
    .normalize();
  const spellings = written.length < SHORTEST_WITHOUT_ACCENTS ? [written] : [written, bare];
  return spellings.flatMap((spelling) => [spelling, spelling.replaceAll(' ', '')]);
}

const require = createRequire(import.meta.url);
const allowed = new Set([...NAMES, ...HARMLESS]);
const OBSCENE = new Set(
  LISTS.flatMap((list) => require(`naughty-words/${list}.json`) as string[])
    .filter((entry) => !allowed.has(entry.toLowerCase()))
    .concat(OTHER_FORMS)
    .flatMap(spellingsOf),
);

/** Every stretch of neighbouring parts. */
function stretchesOf(parts: string[], joint: string): string[] {
  return parts.flatMap((_, from) =>
    parts.slice(from).map((_, more) => parts.slice(from, from + more + 1).join(joint)),
  );
}

function wordsWithin(run: string): string[] {
  if (!UNSPACED.test(run)) return [];
  const segments = Array.from(segmenter.segment(run), ({ segment }) => segment);
  return stretchesOf(segments, '').filter((word) => !SYLLABLE.test(word));
}

export function hasObsceneWord(name: string): boolean {
  // "PutaMadre" is two words.
  return [name, name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')].map(wordsIn).some((typed) => {
    const spelledOut = words(typed.map((word) => (word.length > 1 ? ` ${word} ` : word)).join(''));
    const withoutArticle = typed.map((word) => word.replace(/^ال(?=.{3})/, ''));
    return [
      ...stretchesOf(typed, ' '),
      ...spelledOut,
      ...withoutArticle,
      ...typed.flatMap(wordsWithin),
    ].some((word) => OBSCENE.has(word));
  });
}
