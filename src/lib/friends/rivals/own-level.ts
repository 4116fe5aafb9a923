import type { Deal, Settings } from '../../engine/record';
import type { Game } from '../../games/game';
import { freshDeal, knowledgeOf } from '../../play/session/fresh-deal';
import { storage } from '../../storage/device-storage';

/** A fair round's deal at the level that the player chose, with questions picked for them. */
export async function dealAtLevel(
  game: Game,
  chosen: Settings,
  seed: string,
  profileId: string,
): Promise<Deal> {
  const tailored = await game.tailor?.(chosen, knowledgeOf(storage, profileId), seed);
  return freshDeal(game, tailored ?? chosen, seed);
}
