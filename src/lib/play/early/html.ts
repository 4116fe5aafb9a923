// Runs only on the server, so none of this weighs on a page's scripts.
import { render } from 'svelte/server';
import { loadGame } from '../../games/load';
import EarlyScreen from './EarlyScreen.svelte';
import script from './script.ts?inline-script';

/** What makes Play work in a game's page before its scripts do. Empty for any other page. */
export async function earlyPlayHtml(id: string | undefined): Promise<string> {
  const game = id && (await loadGame(id));
  if (!game) return '';
  const { head, body } = render(EarlyScreen, { props: { game } });
  return `${head}${body}<script>${script}</script>`;
}
