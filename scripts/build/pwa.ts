import { SvelteKitPWA } from '@vite-pwa/sveltekit';
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import type { ManifestOptions } from 'vite-plugin-pwa';
import { LANGUAGE_FONTS, languageWorkerIn } from './catalogues.ts';
import { translatedManifests } from './manifest.ts';

interface Entry {
  url: string;
  revision: string | null;
  size: number;
}

const SHELL = '404.html';

/**
 * The plugin's own list has absolute paths with no `.html`, which fail under a sub-path and on a
 * host that serves only exact names. It adds the web manifest itself.
 */
function asServed(entries: Entry[]): { manifest: Entry[] } {
  const files = entries
    .map((entry) => ({ ...entry, url: entry.url.replace(/^(client|prerendered\/\w+)\//, '') }))
    .filter(({ url }) => url !== 'manifest.webmanifest');
  // The adapter writes the shell after this runs. It changes only when some other file does.
  const revision = createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 32);
  return { manifest: [...files, { url: SHELL, revision, size: 0 }] };
}

/** Builds the service worker and the web manifest. `pwa/worker.svelte.ts` registers the worker. */
export function pwa(
  manifest: Partial<ManifestOptions>,
  /** The benchmark's empty page has none. */
  languages?: { source: string; textFolder: string },
): Plugin[] {
  const plugins = SvelteKitPWA({
    registerType: 'prompt',
    injectRegister: false,
    manifest,
    kit: { adapterFallback: SHELL },
    workbox: {
      globPatterns: ['client/**/*', 'prerendered/**/*'],
      globIgnores: [
        // The system fetches the pictures itself when it installs the app.
        'client/{screenshots/**,icons/*-512.png,_app/version.json}',
        // `pwa/language-worker.ts` keeps the languages that are in use.
        ...(languages ? [`client/${languages.textFolder}*`] : []),
        'client/manifest.*.webmanifest',
        ...Object.keys(LANGUAGE_FONTS).map((font) => `client/**/${font}-*`),
      ],
      importScripts: languages ? [languageWorkerIn(languages.textFolder)] : [],
      manifestTransforms: [asServed],
      dontCacheBustURLsMatching: /^client\/_app\/immutable\//,
      ignoreURLParametersMatching: [/.*/],
      navigateFallbackDenylist: [/^\/(api|pb|socket\.io)\//, /\.(png|txt|json)$/],
      cleanupOutdatedCaches: true,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
  return languages ? [translatedManifests(manifest, languages.source), ...plugins] : plugins;
}
