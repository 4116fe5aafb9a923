// Runs while pages are prerendered. Each then loads in one round trip after its HTML, and a game's
// Play works before that.
import { building } from '$app/environment';
import { base } from '$app/paths';
import earlyToday from '$lib/home/early-today.ts?inline-script';
import { earlyPlayHtml } from '$lib/play/early/html';
import type { PageText } from '$lib/locales/page-text';
import { WHOLE } from '$lib/locales/parts';
import firstPaint from '$lib/profiles/language/first-paint.ts?inline-script';
import bodyFont from '$lib/ui/font/nunito-600.woff2';
import boldFont from '$lib/ui/font/nunito-900.woff2';
import type { Handle } from '@sveltejs/kit';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import catalogues from 'virtual:catalogues';
import type { Manifest, ManifestChunk } from 'vite';

const STYLESHEET_LINK = /<link [^>]*rel="stylesheet"[^>]*>/g;
const OTHER_LANGUAGES = 'src/lib/locales/other-languages.ts';

function readBuilt(file: string): string {
  return readFileSync(`.svelte-kit/output/client/${file}`, 'utf8');
}

function readManifest(): Manifest {
  return JSON.parse(readBuilt('.vite/manifest.json')) as Manifest;
}

function withImports(manifest: Manifest, names: Set<string>): ManifestChunk[] {
  for (const name of names) manifest[name].imports?.forEach((imported) => names.add(imported));
  return [...names].map((name) => manifest[name]).filter(({ file }) => file.endsWith('.js'));
}

/** The chunks that the page names, its game's, and all that these import statically. */
function chunksOf(manifest: Manifest, html: string, game: string | undefined): ManifestChunk[] {
  const names = new Set(Object.keys(manifest).filter((name) => html.includes(manifest[name].file)));
  // A game that something imports statically has no chunk, and fails the build below.
  if (game) names.add(`src/lib/games/${game}/game.ts`);
  return withImports(manifest, names);
}

/** The disabled link tells Vite's loader that the page has this stylesheet already. */
function inlined(stylesheet: string): string {
  const link = `<link href="${base}/${stylesheet}" rel="stylesheet" disabled media="not all">`;
  return `<style>${readBuilt(stylesheet)}</style>${link}`;
}

/** Play puts these links into the page, so that a guide downloads beside the scripts and not after them. */
function preflightLinks(html: string, game: string | undefined): string {
  const manifest = readManifest();
  const preflight = `src/lib/games/${game}/ui/Preflight.svelte`;
  if (!manifest[preflight]) return '';
  const own = chunksOf(manifest, html, game);
  const links = withImports(manifest, new Set([preflight]))
    .filter((chunk) => !own.includes(chunk))
    .flatMap(({ file, css = [] }) => [
      `<link href="${base}/${file}" rel="modulepreload">`,
      ...css.map((sheet) => `<link href="${base}/${sheet}" rel="preload" as="style" crossorigin>`),
    ]);
  return `<template id="preflight">${links.join('')}</template>`;
}

/** A game is imported by its id, so SvelteKit would link every game's styles and no game's scripts. */
function withExactAssets(html: string, game: string | undefined): string {
  const manifest = readManifest();
  const bare = html.replace(STYLESHEET_LINK, '');
  const chunks = chunksOf(manifest, bare, game);
  const preloads = chunks
    .filter(({ file }) => !bare.includes(file))
    .map(({ file }) => `<link href="${base}/${file}" rel="modulepreload">`);
  // The host's sheet has the base styles, which all others override.
  const stylesheets = [...new Set(chunks.flatMap(({ css }) => css ?? []))].sort(
    (a, b) => Number(b.includes('/host.')) - Number(a.includes('/host.')),
  );
  const links = [...preloads, ...stylesheets.map(inlined)].join('');
  return bare.replace('</head>', () => `${links}</head>`);
}

/** What the page needs outside English. */
function textNeeds(html: string, game: string | undefined): Pick<PageText, 'parts' | 'scripts'> {
  const manifest = readManifest();
  const partsByChunk = JSON.parse(readBuilt('.vite/parts.json')) as Partial<
    Record<string, string[]>
  >;
  const own = chunksOf(manifest, html, game);
  return {
    parts: [
      ...new Set(
        ['base', ...own.map(({ file }) => file)].flatMap((key) => partsByChunk[key] ?? []),
      ),
    ],
    scripts: withImports(manifest, new Set([OTHER_LANGUAGES]))
      .filter((chunk) => !own.includes(chunk))
      .map(({ file }) => posix.relative(catalogues.folder, file)),
  };
}

function withLanguageScript(html: string, game: string | undefined): string {
  const text: PageText = {
    folder: `${base}/${catalogues.folder}`,
    languages: catalogues.languages,
    ...(building ? textNeeds(html, game) : { parts: [WHOLE], scripts: [] }),
  };
  const script = `<script data-text='${JSON.stringify(text)}'>${firstPaint}</script>`;
  return html.replace('<!--language-->', () => script);
}

export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    async transformPageChunk({ html }) {
      const { game } = event.params;
      const earlyPlay = await earlyPlayHtml(game);
      let page = html
        .replace('%fonts%', `${bodyFont} ${boldFont}`)
        .replace('%early-play%', () => earlyPlay);
      if (event.route.id === '/')
        page = page.replace('</body>', () => `<script>${earlyToday}</script></body>`);
      page = withLanguageScript(building ? withExactAssets(page, game) : page, game);
      // Last, or the links would be taken for the page's own scripts.
      return building ? page.replace('</head>', `${preflightLinks(page, game)}</head>`) : page;
    },
  });
