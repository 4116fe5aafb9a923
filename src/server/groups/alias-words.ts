// The words of pupils' aliases. Nothing is about looks or ability, and no animal is a common insult
// in its language. Where adjectives agree with their noun, all the animals are of one gender.

interface AliasWords {
  /** In the order in which they are written. */
  first: string[];
  second: string[];
  joint: string;
}

function wordsOf(first: string, second: string, joint = ' '): AliasWords {
  return { first: first.split(/\s+/), second: second.split(/\s+/), joint };
}

export const ALIAS_WORDS: Record<string, AliasWords> = {
  en: wordsOf(
    `Bold Brave Breezy Bright Calm Cheery Cosmic Daring Eager Friendly Gentle Glad Golden Happy
    Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Polar Silver Snowy Starry Steady
    Sunny Swift Zippy`,
    `Badger Bison Crane Deer Dolphin Eagle Falcon Finch Gecko Hare Hawk Heron Ibis Jaguar Koala Lark
    Lemur Lion Llama Lynx Marten Moose Orca Otter Owl Panda Penguin Puffin Robin Seal Tiger Wren`,
  ),
  es: wordsOf(
    'Búho Castor Colibrí Delfín Halcón Jaguar Koala León Lince Panda Puma Tigre',
    'Alegre Amable Audaz Cósmico Dorado Feliz Noble Polar Sereno Solar Valiente Veloz',
  ),
  fr: wordsOf(
    'Aigle Castor Colibri Dauphin Faucon Hibou Jaguar Koala Lion Lynx Panda Tigre',
    'Agile Aimable Calme Cosmique Doré Étoilé Hardi Joyeux Noble Polaire Rapide Vaillant',
  ),
  de: wordsOf(
    'Bunter Edler Flinker Froher Goldener Heiterer Kühner Munterer Mutiger Netter Ruhiger Sonniger',
    'Adler Biber Delfin Falke Igel Koala Löwe Luchs Otter Panda Pinguin Tiger',
  ),
  pt: wordsOf(
    'Castor Falcão Golfinho Jaguar Coala Leão Lince Panda Pinguim Puma Sabiá Tigre',
    'Amigo Audaz Calmo Cósmico Dourado Feliz Gentil Nobre Polar Solar Valente Veloz',
  ),
  ru: wordsOf(
    'Бодрый Быстрый Весёлый Добрый Дружный Звёздный Золотой Ловкий Отважный Полярный Смелый Снежный',
    'Барс Бобр Гепард Дельфин Ёжик Енот Журавль Лев Орёл Сокол Тигр Филин',
  ),
  ar: wordsOf(
    'أسد باز بلبل حصان دلفين سنجاب صقر غزال فهد نسر نمر نورس',
    'جريء ذهبي سريع سعيد شجاع فضي قطبي لطيف مرح نشيط هادئ ودود',
  ),
  hi: wordsOf(
    'उजला ख़ुश चंचल दयालु निडर फुर्तीला बहादुर रुपहला शांत साहसी सुनहरा हँसमुख',
    'ख़रगोश गरुड़ चीता तेंदुआ पांडा बाघ बाज़ मोर शेर सारस हंस हिरन',
  ),
  zh: wordsOf(
    '勇敢的 快乐的 友好的 活泼的 幸运的 温和的 阳光的 敏捷的 闪亮的 金色的 开朗的 安静的',
    '熊猫 海豚 老虎 狮子 企鹅 考拉 松鼠 小鹿 白鹤 雄鹰 海獭 羚羊',
    '',
  ),
  ja: wordsOf(
    'げんきな ゆうかんな やさしい あかるい ゆかいな すばやい おだやかな ほがらかな きんいろの ぎんいろの にこにこ きらきら',
    'パンダ イルカ トラ ライオン ペンギン コアラ リス ラッコ フクロウ ハヤブサ ウサギ クジラ',
    '',
  ),
};
