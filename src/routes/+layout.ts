import { browser } from '$app/environment';
import { startLanguage } from '$lib/locales/start-language.svelte';

export const prerender = true;

export async function load(): Promise<void> {
  if (browser) await startLanguage();
}
