import type { Moves } from '../../play/sharing/code';
import { LONGEST_LINK } from '../../play/sharing/link';
import { nameInLinks } from '../../play/sharing/sender';
import type { PlayedTry, Rivalry } from '../../stats/rivals/rivalry';
import type { Repositories } from '../../storage/device-storage';
import type { Profile } from '../../storage/profiles/profile';
import { encodeReply } from './reply-code';

/** A game that was removed has no moves to send. */
async function movesOf(
  { gamesSince, loadRecord }: Repositories,
  profileId: string,
  { deal, at }: PlayedTry,
): Promise<Moves | undefined> {
  const games = await gamesSince(profileId, deal.game, at, Infinity);
  const game = games.find(({ seed, startedAt }) => seed === deal.seed && startedAt === at);
  return game && loadRecord(profileId, game.id);
}

/** `page` is the address of `/challenge`. A game too long for a link travels without its moves. */
export async function replyLink(
  repositories: Repositories,
  page: string,
  profile: Profile,
  rivalry: Rivalry,
): Promise<string> {
  const { offer } = rivalry.report;
  const sender = { name: nameInLinks(profile), avatar: profile.avatar };
  const moves = offer && (await movesOf(repositories, profile.id, offer));
  const withGhost = `${page}#${encodeReply(rivalry, sender, moves)}`;
  return withGhost.length <= LONGEST_LINK ? withGhost : `${page}#${encodeReply(rivalry, sender)}`;
}
