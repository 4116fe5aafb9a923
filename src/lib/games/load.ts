import type { Game } from './game';

const loaders = import.meta.glob<Game>('./*/game.ts', { import: 'game' });

/** Every game with a `game.ts`. Each is a chunk of its own. */
export const GAME_IDS: string[] = Object.keys(loaders).map((path) => path.split('/')[1]);

export async function loadGame(id: string): Promise<Game | undefined> {
  return GAME_IDS.includes(id) ? loaders[`./${id}/game.ts`]() : undefined;
}
