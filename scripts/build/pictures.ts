import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { AVATARS } from '../../src/lib/ui/avatar-list.ts';

const PREFIX = 'virtual:picture/';
const AVATAR_MODULE = 'virtual:avatars';
const FOLDER = resolve('.svelte-kit/pictures');

const written = new Set<string>();
let icons: Record<string, { body: string } | undefined> | undefined;

/** The markup inside a 32 × 32 Fluent Emoji picture. */
function pictureBody(name: string): string {
  const path = createRequire(import.meta.url).resolve('@iconify-json/fluent-emoji-flat/icons.json');
  icons ??= (JSON.parse(readFileSync(path, 'utf8')) as { icons: NonNullable<typeof icons> }).icons;
  const icon = icons[name];
  if (!icon) throw new Error(`Fluent Emoji Flat has no picture named "${name}".`);
  return icon.body;
}

/** Written from the list, so that an avatar is named in one place. */
function avatarModule(): string {
  const imports = AVATARS.map(({ id, picture }) => `import ${id} from '${PREFIX}${picture}';`);
  return `${imports.join('\n')}\nexport default { ${AVATARS.map(({ id }) => id).join(', ')} };`;
}

/** `import owl from 'virtual:picture/owl'` gives a URL, so only the pictures in use are shipped. */
export function pictures(): Plugin {
  return {
    name: 'pictures',
    enforce: 'pre',
    load: (id) => (id === `\0${AVATAR_MODULE}` ? avatarModule() : null),
    resolveId(id) {
      if (id === AVATAR_MODULE) return `\0${id}`;
      if (!id.startsWith(PREFIX)) return null;
      const name = id.slice(PREFIX.length);
      const file = resolve(FOLDER, `${name}.svg`);
      // Once only: a second write could empty the file just as the bundler reads it.
      if (!written.has(name)) {
        const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${pictureBody(name)}</svg>`;
        mkdirSync(FOLDER, { recursive: true });
        writeFileSync(file, svg);
        written.add(name);
      }
      return `${file}?no-inline`;
    },
  };
}
