import { sveltekit } from '@sveltejs/kit/vite';
import { pwa } from '../../../scripts/build/pwa.ts';

export default { plugins: [sveltekit(), pwa({})] };
