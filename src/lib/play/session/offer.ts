import { localDay, type Deal, type GameLog, type Settings } from '../../engine/record';
import { replay } from '../../engine/replay';
import { sameJson } from '../../engine/same-json';
import { topFiveId } from '../../engine/standing';
import { hasVersion, newestRules, rulesOf, type Game } from '../../games/game';
import type { UnfinishedGame } from '../../storage/unfinished';

/** What an address says about the game to play. */
export interface Asked {
  /** One particular unfinished game. */
  id?: string | null;
  /** A challenge's deal. */
  deal?: Deal;
  /** An embed's page and query. */
  embed?: string;
  /** A link's settings. */
  settings?: Settings | null;
  /** For a planned game, the address's query and today's date. */
  plan?: { query: URLSearchParams; today: string };
}

function isOfDeal(log: GameLog, deal: Deal): boolean {
  return (
    log.version === deal.version && log.seed === deal.seed && sameJson(log.settings, deal.settings)
  );
}

function fits(game: Game, { log, source }: UnfinishedGame, asked: Asked): boolean {
  const { id, deal, embed, settings, plan } = asked;
  if (deal) return isOfDeal(log, deal) || (log.id === id && log.origin === 'fresh');
  if (log.id === id) return true;
  if (game.planned && plan) {
    const isTodays = log.origin === 'fresh' && localDay(log) === plan.today;
    return isTodays && source === embed && game.planned.fits(log.settings, plan.query);
  }
  if (embed !== undefined && source !== undefined) return source === embed;
  if (!settings) return true;
  const rules = newestRules(game);
  return log.origin === 'fresh' && topFiveId(rules, log) === topFiveId(rules, { settings });
}

/** The unfinished game that an address means: the one that it names, or else the first that fits. */
export function gameToOffer(
  game: Game,
  games: UnfinishedGame[],
  asked: Asked,
): UnfinishedGame | undefined {
  const fitting = games.filter((unfinished) => {
    const { log } = unfinished;
    const isOwn = log.game === game.info.id && hasVersion(game, log);
    return isOwn && fits(game, unfinished, asked) && replay(rulesOf(game, log), log) !== null;
  });
  return fitting.find(({ log }) => log.id === asked.id) ?? fitting.at(0);
}
