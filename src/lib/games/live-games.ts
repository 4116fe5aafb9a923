import type { Settings } from '../engine/record';
import { oldestRulesFor } from '../engine/versions';
import type { DealOptions, LiveGame, SeatDeal } from './live-game';
import { liveRace } from './math-race/rules/live';
import { liveNumbernauts } from './numbernauts/rules/live';
import { liveSmartipants } from './smartipants/rules/live';

/** Every version of each game that rooms play, oldest first. A room that names none plays the first. */
export const LIVE_GAMES: readonly LiveGame[] = [liveRace, liveNumbernauts, liveSmartipants];

function versionsOf(id: string): LiveGame[] {
  return LIVE_GAMES.filter(({ rules }) => rules.id === id);
}

/** The newest version, unless one is named. */
export function liveGameFor(id: string, version?: number): LiveGame | undefined {
  return versionsOf(id).findLast(({ rules }) => version === undefined || rules.version === version);
}

/** One entry for each game, as the lobby offers them. */
export function newestLiveGames(): LiveGame[] {
  return [...new Map(LIVE_GAMES.map((live) => [live.rules.id, live])).values()];
}

/** The version that a room with these settings plays, so that older apps can join where they could. */
export function oldestLiveGameFor(id: string, settings: Settings): LiveGame | undefined {
  const versions = versionsOf(id);
  const oldest = oldestRulesFor(
    versions.map(({ rules }) => rules),
    settings,
  );
  return versions.find(({ rules }) => rules === oldest);
}

/** What a player at `level` plays in a room. Without options, all play the room's settings. */
export function seatDeal(
  live: LiveGame,
  { settings, options }: { settings: Settings; options?: DealOptions },
  level?: string,
): SeatDeal {
  return (
    (options && live.options?.deal(settings, options, level)) ?? { rules: live.rules, settings }
  );
}
