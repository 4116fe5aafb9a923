import { utcOffsetAt } from '../engine/new-log';
import type { GameInfo } from '../games/game';
import { failureText } from '../locales/failures';
import { dayOf, formatList, formatTime } from '../locales/format';
import { plural, t } from '../locales/text';
import { BIG_SCREEN } from '../protocol/rooms-code';
import type { RoomError, RoomInfo } from '../protocol/rooms-events';
import type { RoomResult } from '../protocol/rooms-result';

/** Why there are no rooms. `none` is a static host, which has no server at all. */
export function unreachableText(serverState: string): string {
  return serverState === 'none'
    ? t('Live rooms need a server, and this copy of Pocketwits has none.')
    : t('Rooms need a connection to the server. They will be here when it is back.');
}

/** The protocol's own words for a missing room are meant for programs. */
export function roomErrorText(error: RoomError): string {
  return error.code === 'not-found'
    ? t('That room has ended, or the code is wrong. Ask for a new code, or start your own.')
    : failureText(error);
}

/** A big screen has one name on the wire, in every language. */
export function nameOnScreen(name: string): string {
  return name === BIG_SCREEN ? t('Big screen') : name;
}

/** "fair race, 2 minutes, 3 teams" */
export function describeRoom(
  info: GameInfo,
  { settings, options }: Pick<RoomInfo, 'settings' | 'options'>,
): string {
  if (!options) return info.describe(settings);
  const { fair, facts, minutes, sides, teams } = options;
  return formatList(
    [
      fair ? t('fair race') : facts ? t('chosen facts') : info.describe(settings),
      plural(minutes, '{count} minute', '{count} minutes'),
      ...(sides === 'teams' ? [plural(teams, '{count} team', '{count} teams')] : []),
      ...(sides === 'together' ? [t('all together')] : []),
    ],
    'unit',
  );
}

/** "Today 09:41 · 28 players" */
export function resultSummary({ endedAt, players }: RoomResult): string {
  const day = dayOf({ startedAt: endedAt, utcOffset: utcOffsetAt(new Date(endedAt)) });
  const time = formatTime(endedAt, { timeStyle: 'short' });
  return plural(players.length, '{day} {time} · {count} player', '{day} {time} · {count} players', {
    day,
    time,
  });
}

/** "1234 5678", which is easier to read out. Draw it left to right, or its halves swap. */
export function formatRoomCode(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}
