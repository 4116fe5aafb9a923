// Who is drawn on the road of a room with options, where nobody may be seen to come last.
import type { Rival } from '../../games/game';
import { t } from '../../locales/text';
import type { RoomPlayer } from '../../protocol/rooms-events';
import type { RoomOptions } from '../../protocol/rooms-options';
import { leadersOf, teamScores, totalScore, type TeamScore } from '../../stats/room-standings';
import { avatarUrl } from '../../ui/avatars';
import { rivalOf } from '../client/participants';
import { teamColour, teamName, teamPicture } from '../../games/shared/ui/teams';

const MOST_LEADERS = 8;

/** A seat that has stood empty does not hold its team back. */
export function liveTeamScores(players: RoomPlayer[], count: number): TeamScore[] {
  const playing = players.filter(({ connected, score }) => connected || score > 0);
  return teamScores(playing, count);
}

function carsOnBigScreen(players: RoomPlayer[], { sides, teams }: RoomOptions): Rival[] {
  if (sides === 'each') return leadersOf(players).slice(0, MOST_LEADERS).map(rivalOf);
  if (sides === 'together') {
    const [picture, score] = [avatarUrl(players.at(0)?.avatar), totalScore(players)];
    return [{ id: 'all', kind: 'person', name: t('Everyone'), picture, score }];
  }
  return liveTeamScores(players, teams).map(({ team, score }) => ({
    id: `team-${team}`,
    kind: 'person',
    name: teamName(team),
    picture: teamPicture(team),
    colour: teamColour(team),
    score,
  }));
}

/** A player who races alone sees one other car, the best. In a team they see only their own. */
export function rivalsWithOptions(
  players: RoomPlayer[],
  me: string,
  options: RoomOptions,
): Rival[] {
  const others = players.filter(({ username }) => username !== me);
  if (others.length === players.length) return carsOnBigScreen(players, options);
  if (options.sides !== 'each') return [];
  const [best] = others.toSorted((a, b) => b.score - a.score).map(rivalOf);
  return others.length > 0 ? [{ ...best, id: 'best' }] : [];
}
