import { utcOffsetAt } from '../../engine/new-log';
import { localDay } from '../../engine/record';
import type { RoomResult } from '../../protocol/rooms-result';
import { downloadCsv } from '../../ui/csv';
import { teamName } from '../../games/shared/ui/teams';

export function downloadResults({ game, roomId, endedAt, players, teams }: RoomResult): void {
  const ids = Object.keys(players.at(0)?.figures ?? {});
  const day = localDay({ startedAt: endedAt, utcOffset: utcOffsetAt(new Date(endedAt)) });
  downloadCsv(`${game}-${day}-${roomId}.csv`, [
    ['Place', 'Name', 'Guest', 'Score', ...ids, ...(teams ? ['Team'] : [])],
    ...players.map(({ place, username, guest, score, figures, team }) => [
      ...[place, username, guest ? 'yes' : 'no', score],
      ...ids.map((id) => figures[id]),
      ...(team === undefined ? [] : [teamName(team)]),
    ]),
  ]);
}
