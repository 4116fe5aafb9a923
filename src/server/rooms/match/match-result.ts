import type { GameRecord } from '../../../lib/engine/record';
import type { LiveGame } from '../../../lib/games/live-game';
import { isBigScreen } from '../../../lib/protocol/rooms-code';
import type { EndedPlayer, RoomInfo, RoomPlayer } from '../../../lib/protocol/rooms-events';
import type { RoomResult } from '../../../lib/protocol/rooms-result';
import { mostMissed, teamScores, totalScore } from '../../../lib/stats/room-standings';
import type { RoomMatch, Entry } from './room-match';
import type { SeatResult } from '../messages';
import type { Member, Roster } from '../roster';
import { MOST_ANSWERS } from '../results/totals';

export function playerOf(member: Member, roomMatch: RoomMatch | undefined): RoomPlayer {
  const entry = roomMatch?.entries.get(member);
  const progress = entry && roomMatch?.progressOf(entry);
  return {
    username: member.name,
    score: progress?.score ?? 0,
    solvedCount: progress?.solved ?? 0,
    guest: !member.account,
    avatar: member.avatar,
    connected: member.connection !== null,
    ready: member.ready,
    seat: entry?.seat ?? 0,
    team: member.team,
  };
}

/** Under the key and name that the seat had during the game. */
export interface SeatRecord extends Pick<Member, 'key' | 'name'> {
  record: GameRecord;
  /** Whether the server puts it into an account's history. */
  isStored: boolean;
}

export interface MatchResult {
  result: RoomResult & { players: EndedPlayer[] };
  /** The seats that were empty all through the game. */
  absent: EndedPlayer[];
  /** Of those who may see the result. */
  keys: Set<string>;
  records: SeatRecord[];
  results: SeatResult[];
}

interface Played {
  member: Member;
  entry: Entry;
  player: EndedPlayer;
  record: GameRecord;
}

function totalOf({ member, player, record }: Played, room: RoomInfo): SeatResult['total'] {
  const answers = record.inputs.filter(([, , input]) => typeof input === 'number').length;
  const isCounted = member.account ?? (room.countGuests && !isBigScreen(member.name));
  if (room.options || !isCounted || answers > MOST_ANSWERS) return undefined;
  const endedAt = record.startedAt + record.duration;
  return { score: player.score, solved: player.solvedCount, endedAt };
}

/** A device that times its own game may hold presses that the server never heard. */
function isStored({ member, entry }: Played, live: LiveGame): boolean {
  const mayKnowMore = live.timing === 'duel' && member.keepsRecord && !entry.hasReportedEnd;
  return member.account !== undefined && !mayKnowMore;
}

/** What the result of a room with options adds. */
function groupResultOf(
  { options, target, groupId }: RoomInfo,
  players: EndedPlayer[],
  seats: Played[],
): Pick<RoomResult, 'options' | 'groupId' | 'missed' | 'teams' | 'together'> {
  if (!options) return {};
  return {
    options,
    groupId,
    missed: mostMissed(seats.map(({ record }) => record)),
    ...(options.sides === 'teams' && { teams: teamScores(players, options.teams) }),
    ...(target !== undefined && { together: { score: totalScore(players), target } }),
  };
}

/** What a group's report keeps. A race that nobody ran leaves nothing. */
function groupRaceOf(result: RoomResult, seats: Played[]): SeatResult[] {
  const { groupId, match: matchId, endedAt, options, missed, teams, together } = result;
  if (!groupId || seats.length === 0) return [];
  const scores = seats.flatMap(({ member: { account, team }, record }) => {
    const { score, stats } = record.result;
    return account ? { id: account.id, score, right: stats.right, wrong: stats.wrong, team } : [];
  });
  const summary = { options, missed, teams, together };
  const groupRace = { groupId, matchId, endedAt, summary, scores };
  return [{ id: `${matchId}-group`, name: '', groupRace }];
}

export function matchResultOf(
  roomMatch: RoomMatch,
  live: LiveGame,
  room: RoomInfo,
  { members, owner }: Roster,
): MatchResult {
  const { roomId, game, settings, creator } = room;
  const seats = [...roomMatch.entries].map(([member, entry]): Played => {
    const record = roomMatch.recordOf(member, entry);
    const figures = live.figures(record.result, settings);
    const late = roomMatch.hasTimedOut && !entry.hasReportedEnd ? { late: true } : {};
    return { member, entry, record, player: { ...playerOf(member, roomMatch), figures, ...late } };
  });
  // Nobody has taken part in a game that ended in its countdown.
  const wasThere = ({ entry, player }: Played): boolean => entry.tookPart || player.connected;
  const placed = seats.filter(wasThere).map(({ player }) => player);
  const players = placed
    .map((player) => ({
      ...player,
      place: 1 + placed.filter(({ score }) => score > player.score).length,
    }))
    .sort((a, b) => a.place - b.place);

  const tookPart = seats.filter(({ entry }) => entry.tookPart);
  const results = tookPart.map((seat): SeatResult => {
    const { name, account } = seat.member;
    const total = live.problem && totalOf(seat, room);
    const record = isStored(seat, live) ? seat.record : undefined;
    return { id: seat.record.id, name, account, total, record };
  });
  const hosts = [...new Set([owner.name, creator])];
  const heading = { match: roomMatch.id, endedAt: Date.now(), roomId, game, settings, hosts };
  const result = { ...heading, players, ...groupResultOf(room, players, tookPart) };
  return {
    result,
    absent: seats.filter((seat) => !wasThere(seat)).map(({ player }) => player),
    keys: new Set([owner, ...members].flatMap(({ key }) => key ?? [])),
    records: tookPart.map((seat) => {
      const { key, name } = seat.member;
      return { key, name, record: seat.record, isStored: isStored(seat, live) };
    }),
    results: [
      ...results.filter(({ total, record }) => total ?? record),
      ...groupRaceOf(result, tookPart),
    ],
  };
}
