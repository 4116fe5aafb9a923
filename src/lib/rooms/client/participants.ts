import { range } from '../../engine/random';
import type { Participant, Rival } from '../../games/game';
import { t } from '../../locales/text';
import type { RoomPlayer } from '../../protocol/rooms-events';
import { avatarUrl } from '../../ui/avatars';

export function rivalOf({ username, avatar, score }: RoomPlayer): Rival {
  return { id: `@${username}`, kind: 'person', name: username, picture: avatarUrl(avatar), score };
}

/** Who sits in each of a state's `seats`. Where there is one, it is this device's player. */
export function participantsOf(players: RoomPlayer[], me: string, seats: number): Participant[] {
  return range(0, seats - 1).map((seat) => {
    const seated = players.find((other) =>
      seats > 1 ? other.seat === seat : other.username === me,
    );
    const name = seated?.username === me ? t('You') : (seated?.username ?? t('Player'));
    return { name, picture: avatarUrl(seated?.avatar) };
  });
}
