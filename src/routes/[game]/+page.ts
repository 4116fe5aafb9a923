import type { Game } from '$lib/games/game';
import { GAME_IDS, loadGame } from '$lib/games/load';
import { error } from '@sveltejs/kit';
import type { EntryGenerator, PageLoadEvent } from './$types';

export const entries: EntryGenerator = () => GAME_IDS.map((game) => ({ game }));

export async function load({ params }: PageLoadEvent): Promise<{ game: Game }> {
  // A plain static host serves the page under its file name.
  return { game: (await loadGame(params.game.replace(/\.html$/, ''))) ?? error(404) };
}
