import type { Settings } from '../../engine/record';
import { hasCountdown } from '../../games/game';
import { settingsFromQuery } from '../../games/shared/ui/settings-query';
import type { Preferences } from '../../ui/preferences';
import { RESUME } from '../session/address';
import type { GameOutline } from './early-play';

/**
 * Whether Play will lead straight to a countdown, as far as can be told without the rules and the
 * database. It picks the settings as `Setup.load` does.
 */
export function expectsCountdown(
  game: GameOutline,
  query: URLSearchParams,
  preferences: Partial<Preferences>,
  isEmbedded: boolean,
): boolean {
  if (query.has(RESUME)) return false;
  if (game.guidePreference && !preferences[game.guidePreference]) return false;
  const linked = settingsFromQuery(game.draft, query);
  const remembered = preferences[`${game.id}.settings`] as Settings | undefined;
  const chosen = isEmbedded || Object.keys(linked).length > 0 ? linked : remembered;
  return hasCountdown(game, { ...game.draft, ...chosen });
}
