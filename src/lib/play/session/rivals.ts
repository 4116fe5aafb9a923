import ghostPicture from 'virtual:picture/ghost';
import { runBots, BotRunner } from '../../engine/autoplay';
import { Match } from '../../engine/match';
import type { GameLog, Input, Ms, Result } from '../../engine/record';
import { Playback } from '../../engine/replay';
import type { Rules } from '../../engine/rules';
import { sameJson } from '../../engine/same-json';
import { topFiveId } from '../../engine/standing';
import type { ComputerPlayer, Game, Opponents, Pacer, Participant, Rival } from '../../games/game';
import { hasVersion, rulesOf } from '../../games/game';
import { t } from '../../locales/text';
import type { HostDependencies } from './dependencies';

type Dependencies = Pick<HostDependencies, 'player' | 'storage'>;

const GAMES_SEARCHED = 30;

/** The player's game, as it was opened and as it stands. */
interface OwnGame {
  readonly opening: GameLog;
  readonly result: Result;
}

/** A rival as it stands at a moment of game time. Time only goes forward. */
export type RivalTracker = (at: Ms) => Rival;

export interface Ghost extends Participant {
  log: Pick<GameLog, 'version' | 'settings' | 'seed' | 'inputs' | 'duration'>;
}

function trackComputer(
  rules: Rules,
  { settings, seed }: GameLog,
  { name, picture, bot }: ComputerPlayer<unknown, Input>,
): RivalTracker {
  const match = new Match(rules, settings, seed);
  const runners = [new BotRunner(match, bot, 0, `${seed}-${name}`)];
  return (at) => {
    runBots(match, runners, at);
    return {
      id: `computer-${name}`,
      kind: 'computer',
      name,
      picture,
      score: match.result(0).score,
    };
  };
}

async function trackPacers(
  pacers: Pacer[],
  session: OwnGame,
  { player, storage }: Dependencies,
): Promise<RivalTracker[]> {
  const { game, settings } = session.opening;
  const recent = await storage.attempt(({ recentGames }) =>
    recentGames(player.id, game, GAMES_SEARCHED),
  );
  const earlier = (recent ?? []).filter(
    (row) => row.ending === 'finished' && row.score > 0 && sameJson(row.settings, settings),
  );
  return pacers.map((pacer) => (at) => ({
    id: `computer-${pacer.name}`,
    kind: 'computer',
    name: pacer.name,
    picture: pacer.picture,
    score: pacer.scoreAt(at, session.result.rounds, earlier),
  }));
}

function trackGhost(game: Game, { name, picture, log }: Ghost): RivalTracker {
  const playback = new Playback(rulesOf(game, log), log);
  return (at) => {
    playback.advance(at);
    return { id: 'ghost', kind: 'ghost', name, picture, score: playback.match.result(0).score };
  };
}

async function bestGame(
  game: Game,
  log: GameLog,
  { player, storage }: Dependencies,
): Promise<Ghost | undefined> {
  const best = await storage.attempt(async ({ topFive, loadRecord }) => {
    const row = (await topFive(player.id, topFiveId(rulesOf(game, log), log))).at(0);
    return row && hasVersion(game, row) ? loadRecord(player.id, row.id) : undefined;
  });
  return best ? { name: t('Your best'), picture: ghostPicture, log: best } : undefined;
}

/** A challenger's ghost runs alone, in place of the opponents that the player chose. */
export async function rivalsFor(
  game: Game,
  session: OwnGame,
  opponents: Opponents<unknown, Input>,
  challenger: Ghost | undefined,
  dependencies: Dependencies,
): Promise<RivalTracker[]> {
  if (challenger) return [trackGhost(game, challenger)];
  if (opponents.pacing) return trackPacers(opponents.pacing, session, dependencies);
  const log = session.opening;
  const computers = (opponents.racing ?? []).map((rival) =>
    trackComputer(rulesOf(game, log), log, rival),
  );
  const ghost = opponents.ghost && (await bestGame(game, log, dependencies));
  return ghost ? [...computers, trackGhost(game, ghost)] : computers;
}
