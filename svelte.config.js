import adapter from '@sveltejs/adapter-static';

const base = (process.env.BASE_PATH ?? '').replace(/^\/*(?=.)/, '/').replace(/\/+$/, '');

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    // Every styled element carries this class, and the default's prefix is longer than its hash.
    cssHash: ({ hash, filename }) => `s${hash(filename)}`,
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter({ pages: process.env.BUILD_DIR ?? 'build', fallback: '404.html' }),
    paths: { base, relative: false },
    prerender: { crawl: false },
    serviceWorker: { register: false },
    // The default is the time of the build, which would change every file in every update.
    version: { name: 'pocketwits' },
    typescript: {
      config(config) {
        config.include.push('../scripts/**/*.ts', '../bench/**/*.ts', '../examples/**/*.ts');
        config.exclude.push('../src/**/*.test.ts', '../scripts/**/*.test.ts');
      },
    },
  },
};
