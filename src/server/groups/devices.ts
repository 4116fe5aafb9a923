// What a group device may ask with its link: the pupils' tiles, and a login by pictures.
import { liftWait, logInByPictures, readTiles } from '../../lib/protocol/group-logins';
import { WRONG_TRIES } from '../../lib/protocol/pictures';
import { limitWrongTries, type TryCounter } from '../accounts/guard';
import { openSession } from '../accounts/sessions';
import { Refused } from '../failure';
import type { Api } from '../http/api';
import type { Services } from '../services';
import { personRows, requireLeader, requirePupil, withRole, type PersonRow } from './access';
import { groupOfLink, linkWith, unknownLink } from './links';
import { picturesOf } from './pictures';

/** A new card has not been guessed at, so its count starts again. */
function counters({ cardCode }: PersonRow): TryCounter[] {
  return WRONG_TRIES.map((limit) => ({ ...limit, key: `pictures/${cardCode}/${limit.within}` }));
}

export function registerDevices(api: Api, { database, limits }: Services): void {
  async function groupIdOf(code: string): Promise<string> {
    const link = await linkWith(database, code);
    if (link.kind !== 'device') throw unknownLink();
    return link.groupId;
  }

  async function check(pupil: PersonRow, pictures: string[]): Promise<void> {
    const found = await limitWrongTries(
      limits,
      counters(pupil),
      () => new Refused('too-many', 'too-many-pictures', 'pictures'),
      async () => (pictures.join() === picturesOf(pupil.cardCode).join() ? pupil : undefined),
    );
    if (!found) throw new Refused('wrong-code', 'wrong-pictures', 'pictures');
  }

  api.handle(readTiles, async ({ input }) => {
    const groupId = await groupIdOf(input.code);
    const pupils = withRole('pupil', await personRows(database, groupId));
    return { group: await groupOfLink(database, groupId), pupils };
  });

  api.handle(logInByPictures, async ({ input: { code, pupilId, pictures } }) => {
    const groupId = await groupIdOf(code);
    const pupil = await requirePupil(database, groupId, pupilId);
    await check(pupil, pictures);
    const session = await openSession(database, pupilId);
    // A card that was replaced meanwhile must not be outlived by this token.
    if ((await requirePupil(database, groupId, pupilId)).cardCode === pupil.cardCode)
      return session;
    throw new Refused('wrong-code', 'wrong-pictures', 'pictures');
  });

  api.handle(liftWait, async ({ input: { groupId, pupilId }, player: { account } }) => {
    await requireLeader(database, groupId, account.id);
    const pupil = await requirePupil(database, groupId, pupilId);
    await Promise.all(counters(pupil).map(({ key }) => limits.clear(key)));
    return { done: true } as const;
  });
}
