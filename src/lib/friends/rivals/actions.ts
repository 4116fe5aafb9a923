// All that a player does in a rivalry. A round's result is stored with its game, by `saveGame`.
import * as v from 'valibot';
import type { Deal } from '../../engine/record';
import { rivalRecordSchema, type ReplyRecord, type TryRecord } from '../../engine/rival-record';
import { dealBoardId } from '../../engine/standing';
import { rulesFor } from '../../games/rules';
import { isOwnKey, newRivalRecord, ownKey } from '../../play/sharing/sender';
import { rivalriesOf, type Pair } from '../../stats/rivals/rivalry';
import { usualScore } from '../../stats/rivals/score';
import type { Repositories } from '../../storage/device-storage';
import type { Profile } from '../../storage/profiles/profile';
import type { Invitation } from '../open';
import { senderScore } from './sender-score';

/** The usual score comes from no further back than this many games of one kind. */
const GAMES_SEARCHED = 500;

/** Whom a reply link is for: the player, their rival, another profile here, or someone else. */
export type Addressee = 'player' | 'rival' | 'stranger' | Profile;

/** Stores the link only for the player whom it names. */
export async function receiveReply(
  repositories: Repositories,
  profile: Profile,
  reply: ReplyRecord,
): Promise<Addressee> {
  const has = async (each: Profile, key: string): Promise<boolean> =>
    isOwnKey(each, await repositories.rivalRecords(each.id), key);
  if (await has(profile, reply.me)) {
    await repositories.addRivalRecord(profile.id, reply);
    return 'player';
  }
  for (const other of await repositories.listProfiles()) {
    if (await has(other, reply.me)) return other;
  }
  return (await has(profile, reply.rival)) ? 'rival' : 'stranger';
}

/** Makes a round of a friend's challenge, unless it is the player's own or they know the deal. */
export async function beginChallenge(
  repositories: Repositories,
  profile: Profile,
  { deal, sender }: Invitation,
): Promise<void> {
  const rules = rulesFor(deal);
  if (!sender?.from || !rules) return;
  const { key: rival, ...person } = sender.from;
  const records = await repositories.rivalRecords(profile.id);
  if (isOwnKey(profile, records, rival)) return;
  if (await repositories.firstTry(profile.id, dealBoardId(rules, deal))) return;

  const known = rivalriesOf(records).filter(({ pair }) => pair.rival === rival);
  const latest = known.sort((a, b) => b.pair.series - a.pair.series).at(0);
  const pair: Pair = latest
    ? { ...latest.pair, series: latest.pair.series + (latest.endedBy ? 1 : 0) }
    : { me: await ownKey(repositories, profile), rival, series: 1 };
  const theirs = senderScore(deal, sender);
  const record: TryRecord = { ...newRivalRecord(), ...pair, rivalry: 'try', deal, theirs, person };
  // A score without moves is the link's own word, and may be no score at all.
  if (v.is(rivalRecordSchema, record)) await repositories.addRivalRecord(profile.id, record);
}

export async function loadUsualScore(
  { recentGames }: Repositories,
  profileId: string,
  level: Pick<Deal, 'game' | 'settings'>,
): Promise<number | null> {
  return usualScore(await recentGames(profileId, level.game, GAMES_SEARCHED), level);
}

/** Does nothing unless `deal` is the rivalry's next game. Whoever went first says if it is fair. */
export async function beginRound(
  repositories: Repositories,
  profileId: string,
  rivalryId: string,
  { deal, isFair }: { deal: Deal; isFair: boolean },
): Promise<void> {
  const rivalries = rivalriesOf(await repositories.rivalRecords(profileId));
  const { pair, next } = rivalries.find(({ id }) => id === rivalryId) ?? {};
  if (!pair || next?.deal.seed !== deal.seed) return;
  const { offer, number } = next;
  const needsUsual = offer ? offer.theirs.percent !== undefined : isFair;
  await repositories.addRivalRecord(profileId, {
    ...{ ...newRivalRecord(), ...pair, rivalry: 'try', deal },
    ...(offer ? { theirs: offer.theirs } : { number }),
    ...(needsUsual && { usual: await loadUsualScore(repositories, profileId, deal) }),
  });
}

export async function endRivalry(
  { addRivalRecord }: Repositories,
  profileId: string,
  pair: Pair,
): Promise<void> {
  await addRivalRecord(profileId, { ...newRivalRecord(), ...pair, rivalry: 'end' });
}
