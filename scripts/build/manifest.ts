import { runnerImport, type Plugin } from 'vite';
import type { ManifestOptions } from 'vite-plugin-pwa';
import type { GameInfo } from '../../src/lib/games/game.ts';
import { languagesIn, readTranslation } from '../languages/translation.ts';
import { pictures } from './pictures.ts';

type Icon = ManifestOptions['icons'][number];
type Screenshot = ManifestOptions['screenshots'][number];

function icon(purpose: 'any' | 'maskable', size: number): Icon {
  return {
    src: `icons/${purpose}-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  };
}

function screenshot(name: string, label: string, isWide = false): Screenshot {
  const sizes = isWide ? '1280x800' : '720x1280';
  const form_factor = isWide ? 'wide' : 'narrow';
  return { src: `screenshots/${name}.png`, type: 'image/png', label, sizes, form_factor };
}

export async function webManifest(base: string): Promise<Partial<ManifestOptions>> {
  const { module } = await runnerImport<{ CATALOG: GameInfo[] }>('./src/lib/games/catalog.ts', {
    plugins: [pictures()],
  });
  return {
    id: `${base}/`,
    name: 'Pocketwits',
    short_name: 'Pocketwits',
    description: 'Five arithmetic and memory games that work offline.',
    lang: 'en',
    categories: ['games', 'education'],
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#10122b',
    theme_color: '#10122b',
    icons: [192, 512].flatMap((size) => [icon('any', size), icon('maskable', size)]),
    shortcuts: module.CATALOG.map(({ id, title, tagline }) => ({
      name: title,
      description: tagline,
      url: id,
      icons: [icon('any', 192)],
    })),
    screenshots: [
      screenshot('home', 'The five games'),
      screenshot('calculete', 'A question in Calculete'),
      screenshot('home-wide', 'The five games on a wide screen', true),
    ],
  };
}

/** Writes `manifest.<language>.webmanifest`, for the install dialog and the icon's shortcuts. */
export function translatedManifests(manifest: Partial<ManifestOptions>, source: string): Plugin {
  return {
    name: 'translated-manifests',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle() {
      for (const lang of languagesIn(source)) {
        const { entries } = readTranslation(source, lang);
        const word = (english = ''): string => entries.get(english)?.msgstr[0] || english;
        const translated = {
          ...manifest,
          lang,
          description: word(manifest.description),
          shortcuts: manifest.shortcuts?.map((shortcut) => ({
            ...shortcut,
            name: word(shortcut.name),
            description: word(shortcut.description),
          })),
          screenshots: manifest.screenshots?.map((picture) => ({ ...picture, label: undefined })),
        };
        const fileName = `manifest.${lang}.webmanifest`;
        this.emitFile({ type: 'asset', fileName, source: JSON.stringify(translated) });
      }
    },
  };
}
