import type { Plugin } from 'vite';

interface ModuleGraph {
  getModuleInfo(id: string): { importers: readonly string[] } | null;
}

/** The layout, the error page and the page that hosts every game. */
const FIRST_ROUTE = /routes\/(\+layout|\+error|\[game\]\/\+page)\./;
const GAME = /games\/([\w-]+)\/game\.ts$/;
const REGISTRY = /games\/(catalog|rules)\.ts$/;
const PICTURE = /\/pictures\/.+\.svg/;

/** The module, and all that imports it statically, however indirectly. */
function dependants(id: string, graph: ModuleGraph): string[] {
  const found = new Set([id]);
  for (const module of found)
    graph.getModuleInfo(module)?.importers.forEach((next) => found.add(next));
  return [...found].map((module) => module.replaceAll('\\', '/'));
}

function chunkOf(id: string, graph: ModuleGraph): string | null {
  const users = dependants(id, graph);
  if (users.some((user) => FIRST_ROUTE.test(user)))
    return id.includes('node_modules') ? 'framework' : 'host';
  const games = users.flatMap((user) => GAME.exec(user)?.[1] ?? []);
  if (games.length > (PICTURE.test(id) ? 1 : 2)) return 'host';
  // Home and the database need every game's info and rules, but none of its screens.
  return games.length === 1 && users.some((user) => REGISTRY.test(user))
    ? `${games[0]}-rules`
    : null;
}

/**
 * Left alone, the bundler cuts a game's page into some 25 files. Each costs a request, and small
 * files compress badly. The framework stays apart, so that most updates leave it cached.
 */
export function fewChunks(): Plugin {
  return {
    name: 'few-chunks',
    outputOptions(options) {
      if (this.environment.name !== 'client') return null;
      // A group takes its modules' imports along, so the lower layers must claim theirs first.
      const groups = [/^framework/, /^host/, /-rules$/].map((layer) => ({
        name(id: string, graph: ModuleGraph) {
          const chunk = chunkOf(id, graph);
          return chunk && layer.test(chunk) ? chunk : null;
        },
      }));
      return { ...options, codeSplitting: { groups } };
    },
  };
}

/** The modules whose schemas a game's page needs before Play. */
const FIRST_SCHEMAS = /\/lib\/(engine|games|play)\/(?!record-schema|rival-record|verify|sharing\/)/;

/**
 * Valibot is one module, so a game's page would load every validator that any screen uses. The
 * other screens get a copy of their own. A schema is a plain object, which either copy can run.
 */
export function laterValidators(): Plugin {
  return {
    name: 'later-validators',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    resolveId: {
      filter: { id: /^valibot$/ },
      async handler(id, importer = '') {
        if (FIRST_SCHEMAS.test(importer.replaceAll('\\', '/'))) return null;
        const resolved = await this.resolve(id, importer);
        return resolved && { ...resolved, id: `${resolved.id}?later` };
      },
    },
  };
}
