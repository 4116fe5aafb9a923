// Cuts each language into parts along the app's chunks, and makes each `import()` wait for its part.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { partFile, WHOLE, type Part } from '../../src/lib/locales/parts.ts';
import { idsInCode, idsInFile } from '../languages/messages.ts';
import { messagesLoadedBy, named, splitMessages, type NamedPart } from '../languages/split.ts';
import { firstPartOf, languagesIn, partOf, readTranslation } from '../languages/translation.ts';
import { bundleScript } from './bundle-script.ts';

const FACTS = 'virtual:catalogues';
/** For `hooks.server.ts`. SvelteKit keeps this folder out of the site. */
const PARTS_BY_CHUNK = '.vite/parts.json';
const WORKER = 'src/lib/pwa/language-worker.ts';
const FONTS = 'src/lib/ui/font';
/** Their text is in a page's HTML and in no chunk. */
const ONLY_PRERENDERED = [
  'src/app.html',
  'src/error.html',
  'src/lib/play/early/EarlyScreen.svelte',
];
const DYNAMIC_IMPORT = /\bimport\((["'`])(\.[^"'`]+)\1\)/g;

/** The fonts that no English page uses, each with the letters that call for it. */
export const LANGUAGE_FONTS = { 'nunito-signs': /./, 'nunito-cyrillic': /\p{sc=Cyrillic}/u };

/** Its name changes with anything that its files are made from, so they can be cached for ever. */
export function textFolderOf(source: string): string {
  const filesIn = (folder: string, ending: string): string[] =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => join(folder, name));
  const code = [
    WORKER,
    'src/lib/pwa/language-cache.ts',
    'src/lib/locales/parts.ts',
    'src/lib/locales/notation.ts',
    'scripts/languages/translation.ts',
  ];
  const inputs = [...filesIn(source, '.po'), ...filesIn(FONTS, '.woff2'), ...code];
  const hash = createHash('sha256');
  for (const file of inputs) hash.update(posix.basename(file)).update(readFileSync(file));
  return `_app/immutable/text/${hash.digest('hex').slice(0, 8)}/`;
}

export function languageWorkerIn(folder: string): string {
  return `${folder}worker.js`;
}

function fontsFor(whole: Part, files: string[]): string[] {
  const text = JSON.stringify(whole.messages);
  return Object.entries(LANGUAGE_FONTS)
    .filter(([, letters]) => letters.test(text))
    .flatMap(([font]) => files.filter((file) => file.includes(`/${font}-`)));
}

/** Tells the pages which languages there are. In development it serves each of them whole. */
function catalogueFacts(source: string, folder: string): Plugin {
  return {
    name: 'catalogue-facts',
    resolveId: (id) => (id === FACTS ? `\0${FACTS}` : null),
    load(id) {
      const facts = (): object => ({ folder, languages: ['en', ...languagesIn(source)] });
      return id === `\0${FACTS}` ? `export default ${JSON.stringify(facts())};` : null;
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const language = languagesIn(source).find((tag) =>
          request.url?.includes(`${folder}${tag}.`),
        );
        if (!language) return next();
        response.setHeader('content-type', 'application/json');
        response.end(JSON.stringify(firstPartOf(readTranslation(source, language))));
      });
    },
  };
}

function catalogueParts(source: string, folder: string): Plugin {
  const idsByModule = new Map<string, string[]>();
  const partsByModule = new Map<string, string[]>();
  let split: { base: Set<string>; parts: Map<string, NamedPart[]> } | undefined;

  function splitOf(rendered: Record<string, Rolldown.RenderedChunk>): NonNullable<typeof split> {
    const chunks = Object.fromEntries(
      Object.entries(rendered).map(([file, { imports, dynamicImports, moduleIds }]) => [
        file,
        { imports, dynamicImports, messages: moduleIds.flatMap((id) => idsByModule.get(id) ?? []) },
      ]),
    );
    const layout = Object.keys(rendered).find((file) =>
      rendered[file].moduleIds.some((id) => id.endsWith('/routes/+layout.svelte')),
    );
    if (!layout) throw new Error('No chunk holds the layout.');
    const base = new Set([
      ...messagesLoadedBy(chunks, layout),
      ...ONLY_PRERENDERED.flatMap(idsInFile),
    ]);
    return { base, parts: splitMessages(chunks, base) };
  }

  return {
    name: 'catalogue-parts',
    apply: 'build',
    enforce: 'post',
    applyToEnvironment: ({ name }) => name === 'client',
    transform: {
      filter: { id: /\/src\/(lib|routes)\/.+\.(ts|svelte)$/, code: /\b(t|plural|inContext)\(/ },
      handler: (code, id) => void idsByModule.set(id, idsInCode(code)),
    },
    renderChunk(code, chunk, _, { chunks }) {
      const { parts } = (split ??= splitOf(chunks));
      const own = parts.get(chunk.fileName);
      if (own)
        partsByModule.set(
          chunk.facadeModuleId ?? chunk.moduleIds[0],
          own.map(({ name }) => name),
        );
      const unseen = new Set(chunk.dynamicImports.filter((file) => parts.has(file)));
      const waiting = code.replace(DYNAMIC_IMPORT, (call, _quote, path: string) => {
        const file = posix.join(posix.dirname(chunk.fileName), path);
        const names = parts.get(file)?.map(({ name }) => `"${name}"`);
        unseen.delete(file);
        return names ? `${call}.then(self.textFor?.(${names.join()}))` : call;
      });
      if (unseen.size > 0) throw new Error(`${chunk.fileName} imports code in a new way.`);
      return { code: waiting, map: null };
    },
    async generateBundle(_, bundle) {
      if (!split) return;
      const emit = (fileName: string, content: unknown): string =>
        this.emitFile({ type: 'asset', fileName, source: JSON.stringify(content) });
      const base = named(split.base);
      const idsByPart = new Map(
        [...split.parts.values()].flat().map(({ name, ids }) => [name, ids]),
      );
      const offlineFiles: Record<string, string[]> = {};
      for (const language of languagesIn(source)) {
        const translation = readTranslation(source, language);
        const fileOf = (part: string): string => folder + partFile(language, part);
        const whole = firstPartOf(translation);
        emit(fileOf(WHOLE), whole);
        emit(fileOf(base.name), firstPartOf(translation, base.ids));
        for (const [name, ids] of idsByPart) emit(fileOf(name), partOf(translation, ids));
        offlineFiles[language] = [fileOf(WHOLE), ...fontsFor(whole, Object.keys(bundle))];
      }

      const partsByChunk = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk'
          ? [[file.fileName, partsByModule.get(file.facadeModuleId ?? file.moduleIds[0])]]
          : [],
      );
      emit(PARTS_BY_CHUNK, { ...Object.fromEntries(partsByChunk), base: [base.name] });

      const { code } = await bundleScript(WORKER, this.environment.config.build.target, {
        __LANGUAGE_FILES__: JSON.stringify(offlineFiles),
      });
      this.emitFile({ type: 'asset', fileName: languageWorkerIn(folder), source: code });
    },
  };
}

/** `source` holds the PO files, and `folder` is where the site gets their parts. */
export function catalogues(source: string, folder: string): Plugin[] {
  return [catalogueFacts(source, folder), catalogueParts(source, folder)];
}
