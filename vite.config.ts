import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { catalogues, textFolderOf } from './scripts/build/catalogues.ts';
import { fewChunks, laterValidators } from './scripts/build/chunks.ts';
import { inlineScripts } from './scripts/build/inline-script.ts';
import { webManifest } from './scripts/build/manifest.ts';
import { pictures } from './scripts/build/pictures.ts';
import { pwa } from './scripts/build/pwa.ts';
import { TRANSLATIONS } from './scripts/languages/translation.ts';
import svelteConfig from './svelte.config.js';

const server = `http://127.0.0.1:${process.env.PORT ?? 5000}`;
const translations = process.env.CATALOGUE_DIR ?? TRANSLATIONS;
const textFolder = textFolderOf(translations);

export default defineConfig(async ({ command }) => ({
  plugins: [
    pictures(),
    catalogues(translations, textFolder),
    inlineScripts(),
    sveltekit(),
    fewChunks(),
    laterValidators(),
    command === 'build' &&
      pwa(await webManifest(svelteConfig.kit?.paths?.base ?? ''), {
        source: translations,
        textFolder,
      }),
  ],
  define: { __SERVER_URL__: JSON.stringify((process.env.SERVER_URL ?? '').replace(/\/+$/, '')) },
  build: {
    // `app.html` turns older browsers away.
    target: ['chrome111', 'edge111', 'firefox115', 'safari16', 'ios16'],
    reportCompressedSize: false,
    // The list of every lazy chunk's imports would weigh on the first load, and all is precached anyway.
    modulePreload: { polyfill: false, resolveDependencies: () => [] },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  server: {
    proxy: { '/api': server, '/pb': server, '/socket.io': { target: server, ws: true } },
  },
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true },
  },
}));
