import type { Deal, Settings } from '../../engine/record';
import { oldestRulesFor } from '../../engine/versions';
import { newestRules, type Game, type Knowledge } from '../../games/game';
import type { HostDependencies } from './dependencies';

export function knowledgeOf(storage: HostDependencies['storage'], profileId: string): Knowledge {
  return {
    facts: async () => (await storage.attempt(({ loadFacts }) => loadFacts(profileId))) ?? {},
    learner: () => storage.attempt(({ loadLearner }) => loadLearner(profileId)),
  };
}

/** Under the oldest rules that take these settings, so that older apps can play it too. */
export function freshDeal(game: Game, settings: Settings, seed: string): Deal {
  const { id, version } = oldestRulesFor(game.versions, settings) ?? newestRules(game);
  return { game: id, version, settings, seed };
}
