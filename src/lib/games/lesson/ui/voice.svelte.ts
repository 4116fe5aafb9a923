import { plainDigits } from '../../../engine/digits';
import { regionalLanguage } from '../../../locales/region';

/** These speak Cantonese, which is no voice for a lesson in Mandarin. */
const CANTONESE = /^zh-(?:hk|mo)/;

/** A remote voice would send the text away, so only one on this device will do. */
export function localVoice<Voice extends Pick<SpeechSynthesisVoice, 'lang' | 'localService'>>(
  voices: Voice[],
  wanted: string,
): Voice | undefined {
  const tagOf = (lang: string): string => lang.replace('_', '-').toLowerCase();
  const familyOf = (lang: string): string => tagOf(lang).split('-')[0];
  const local = voices.filter(
    ({ localService, lang }) =>
      localService && familyOf(lang) === familyOf(wanted) && !CANTONESE.test(tagOf(lang)),
  );
  return local.find(({ lang }) => tagOf(lang) === tagOf(wanted)) ?? local.at(0);
}

/** Not every voice knows its language's own digits, or keeps quiet at a direction mark. */
export function forVoice(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, '').replace(/\p{Nd}+/gu, plainDigits);
}

/** Reads aloud. Make one while a component starts. */
export class Reader {
  #voice: SpeechSynthesisVoice | undefined = $state.raw();

  constructor() {
    $effect(() => {
      if (!('speechSynthesis' in window)) return;
      const find = (): void =>
        void (this.#voice = localVoice(speechSynthesis.getVoices(), regionalLanguage()));
      find();
      speechSynthesis.addEventListener('voiceschanged', find);
      return () => {
        speechSynthesis.removeEventListener('voiceschanged', find);
        speechSynthesis.cancel();
      };
    });
  }

  get canRead(): boolean {
    return this.#voice !== undefined;
  }

  read(text: string): void {
    const voice = this.#voice;
    if (!voice) return;
    this.stop();
    const utterance = new SpeechSynthesisUtterance(forVoice(text));
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
  }

  stop(): void {
    if (this.#voice) speechSynthesis.cancel();
  }
}
