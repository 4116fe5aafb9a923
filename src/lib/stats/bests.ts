export interface Ranked {
  /** Games compare only where this number is the same. */
  setting: number;
  /** The sort key of a game that enters a top five. */
  key?: number;
  /** Set on a game with a key that stays off Everyone. */
  isPrivate?: true;
}

/** Every game that beat all before it with its setting. `games` are the oldest first. */
export function personalBests<Game extends Ranked>(games: Game[]): Set<Game> {
  const toBeat: (number | undefined)[] = [];
  const bests = new Set<Game>();
  for (const game of games) {
    if (game.key === undefined || game.key <= (toBeat[game.setting] ?? 0)) continue;
    toBeat[game.setting] = game.key;
    bests.add(game);
  }
  return bests;
}

/** The best game that the server would count, or else the best. */
export function bestOf<Game extends Ranked>(games: Game[]): Game | undefined {
  const ranked = games.filter(({ key }) => key !== undefined);
  const open = ranked.filter(({ isPrivate }) => !isPrivate);
  return (open.length > 0 ? open : ranked).reduce<Game | undefined>(
    (best, game) => (best && (best.key ?? 0) >= (game.key ?? 0) ? best : game),
    undefined,
  );
}
