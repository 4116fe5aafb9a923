import { build, type BuildOptions, type Rolldown } from 'vite';

/** A module and its imports as one small classic script. */
export async function bundleScript(
  entry: string,
  target: BuildOptions['target'],
  define?: Record<string, string>,
): Promise<Rolldown.OutputChunk> {
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define,
    build: { lib: { entry, formats: ['iife'], name: 'unused' }, target, write: false },
  })) as Rolldown.RolldownOutput[];
  return output[0];
}
