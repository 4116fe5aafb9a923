// Runs only while pages are prerendered, and makes each load in one round trip after its HTML.
import { building } from '$app/environment';
import { base } from '$app/paths';
import type { Handle } from '@sveltejs/kit';
import { readFileSync } from 'node:fs';
import type { Manifest, ManifestChunk } from 'vite';

const STYLESHEET_LINK = /<link [^>]*rel="stylesheet"[^>]*>/g;
const ROUTE_LINK = /<link href="[^"]*(_app\/immutable\/nodes\/[^"]+)"[^>]*>/g;

function readBuilt(file: string): string {
  return readFileSync(`.svelte-kit/output/client/${file}`, 'utf8');
}

/** A route that was bundled with the host leaves a file behind, which nothing imports. */
function isImported(manifest: Manifest, routeFile: string): boolean {
  const lazy = Object.values(manifest).flatMap(({ dynamicImports }) => dynamicImports ?? []);
  return lazy.some((name) => manifest[name].file === routeFile);
}

/** The chunks that the page names, its game's, and all that these import statically. */
function chunksOf(manifest: Manifest, html: string, game: string | undefined): ManifestChunk[] {
  const names = new Set(Object.keys(manifest).filter((name) => html.includes(manifest[name].file)));
  // A game that something imports statically has no chunk, and fails the build below.
  if (game) names.add(`src/lib/games/${game}/game.ts`);
  for (const name of names) manifest[name].imports?.forEach((imported) => names.add(imported));
  return [...names].map((name) => manifest[name]).filter(({ file }) => file.endsWith('.js'));
}

/** The disabled link tells Vite's loader that the page has this stylesheet already. */
function inlined(stylesheet: string): string {
  const link = `<link href="${base}/${stylesheet}" rel="stylesheet" disabled media="not all">`;
  return `<style>${readBuilt(stylesheet)}</style>${link}`;
}

/** A game is imported by its id, so SvelteKit would link every game's styles and no game's scripts. */
function withExactAssets(html: string, game: string | undefined): string {
  const manifest = JSON.parse(readBuilt('.vite/manifest.json')) as Manifest;
  const bare = html
    .replace(STYLESHEET_LINK, '')
    .replace(ROUTE_LINK, (link, file: string) => (isImported(manifest, file) ? link : ''));
  const chunks = chunksOf(manifest, bare, game);
  const preloads = chunks
    .filter(({ file }) => !bare.includes(file))
    .map(({ file }) => `<link href="${base}/${file}" rel="modulepreload">`);
  // The host's sheet has the base styles, which all others override.
  const stylesheets = [...new Set(chunks.flatMap(({ css }) => css ?? []))].sort(
    (a, b) => Number(b.includes('/host.')) - Number(a.includes('/host.')),
  );
  return bare.replace(
    '</head>',
    () => `${[...preloads, ...stylesheets.map(inlined)].join('')}</head>`,
  );
}

export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    transformPageChunk: ({ html }) => (building ? withExactAssets(html, event.params.game) : html),
  });
