import type { Plugin } from 'vite';
import { bundleScript } from './bundle-script.ts';

const QUERY = /\?inline-script$/;

/** `import text from './x.ts?inline-script'` gives that module and its imports as one small script. */
export function inlineScripts(): Plugin {
  return {
    name: 'inline-scripts',
    enforce: 'pre',
    load: {
      filter: { id: QUERY },
      async handler(id) {
        const { target } = this.environment.getTopLevelConfig().build;
        const { code, moduleIds } = await bundleScript(id.replace(QUERY, ''), target);
        for (const file of moduleIds) this.addWatchFile(file);
        return `export default ${JSON.stringify(code.trim())};`;
      },
    },
  };
}
