/** Each language by its own name. All but English have a `translations/<tag>.po`. */
export const LANGUAGES = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  'pt-BR': 'Português (Brasil)',
  ru: 'Русский',
  ar: 'العربية',
  hi: 'हिन्दी',
  'zh-Hans': '简体中文',
  ja: '日本語',
} as const;
