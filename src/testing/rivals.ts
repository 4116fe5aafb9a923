import 'fake-indexeddb/auto';
import { afterEach, beforeEach, vi } from 'vitest';
import { stream } from '../lib/engine/random';
import type { Deal, GameRecord, Settings } from '../lib/engine/record';
import type { Rules } from '../lib/engine/rules';
import { findCode } from '../lib/friends/find-code';
import { openCode, type Invitation } from '../lib/friends/open';
import { beginChallenge, beginRound, endRivalry } from '../lib/friends/rivals/actions';
import { receiveReply, type Addressee } from '../lib/friends/rivals/actions';
import { namedRivalries, type NamedRivalry } from '../lib/friends/rivals/named';
import { decodeReply } from '../lib/friends/rivals/reply-code';
import { replyLink } from '../lib/friends/rivals/reply-link';
import { rulesFor } from '../lib/games/rules';
import { quizBot } from '../lib/games/shared/rules/quiz-bot';
import type { CodeFault } from '../lib/play/sharing/code';
import { challengeLink } from '../lib/play/sharing/link';
import { nameInLinks, ownKey } from '../lib/play/sharing/sender';
import type { Repositories } from '../lib/storage/device-storage';
import type { Profile } from '../lib/storage/profiles/profile';
import { coreRepositories } from '../lib/storage/repositories/core';
import { Device } from './device';
import { playedRecord } from './records';

export const PAGE = 'https://pocketwits.example.org/challenge';
/** Milliseconds an answer. The quicker player wins a round of Calculete. */
export const [QUICK, SLOW] = [4000, 9000];
const EASY = { mode: 'classic', level: 'easy' };

let gamesPlayed = 0;

/** Gives every record a later time than the one before, however fast a test runs. */
export function useSteppingClock(): void {
  beforeEach(() => {
    let now = Date.now();
    vi.spyOn(Date, 'now').mockImplementation(() => ++now);
  });
  afterEach(() => void vi.restoreAllMocks());
}

/** Its score follows from its pace alone, whatever the deal. */
function steadyBot(pace: number): ReturnType<typeof quizBot> {
  const bot = quizBot(pace, 100);
  return (view, now, random) => ({ ...bot(view, now, random), rest: pace });
}

/** A player on one device, who does what the screens of a rivalry do, with bots at the board. */
export class Friend {
  readonly repositories: Repositories;

  constructor(readonly device: Device) {
    this.repositories = coreRepositories(device.db);
  }

  static async named(name: string, url = ''): Promise<Friend> {
    const friend = new Friend(new Device(url));
    await friend.device.play();
    await friend.rename(name);
    return friend;
  }

  get id(): string {
    return this.device.profileId;
  }

  async profile(): Promise<Profile> {
    return (await this.device.db.profiles.get(this.id)) as Profile;
  }

  async rename(name: string): Promise<void> {
    await this.device.db.profiles.update(this.id, { name });
  }

  async rivalries(): Promise<NamedRivalry[]> {
    return namedRivalries(await this.repositories.rivalRecords(this.id));
  }

  /** The one that changed last. */
  async rivalry(): Promise<NamedRivalry> {
    return (await this.rivalries())[0];
  }

  /** As Together lists them: "Ben 2–1, my turn". */
  async list(): Promise<string[]> {
    const lines = (await this.rivalries()).map(({ name, tally, next, endedBy }) => {
      const turn = endedBy ? `ended by ${endedBy}` : next ? 'my turn' : 'their turn';
      return `${name} ${tally.won}–${tally.lost}, ${turn}`;
    });
    return lines.sort();
  }

  async play(deal: Deal, pace: number, origin: GameRecord['origin']): Promise<GameRecord> {
    const fields = { origin, startedAt: Date.now() };
    const bots = [steadyBot(pace)];
    const record = playedRecord(rulesFor(deal) as Rules, deal.settings, deal.seed, bots, fields);
    await this.repositories.saveGame(this.id, record);
    return record;
  }

  playAlone(pace: number, settings: Settings = EASY): Promise<GameRecord> {
    const seed = String(stream('rivals', 'seed', gamesPlayed++).int(1e9, 2e9));
    return this.play({ game: 'calculete', version: 1, settings, seed }, pace, 'fresh');
  }

  async linkTo(record: GameRecord): Promise<string> {
    const profile = await this.profile();
    const from = { key: await ownKey(this.repositories, profile), avatar: profile.avatar };
    return challengeLink(PAGE, record, nameInLinks(profile), from);
  }

  async challenge(pace: number): Promise<string> {
    return this.linkTo(await this.playAlone(pace));
  }

  async accept(link: string, pace: number): Promise<GameRecord> {
    const invitation = openCode(findCode(link), '2026-12-25') as Invitation;
    await beginChallenge(this.repositories, await this.profile(), invitation);
    return this.play(invitation.deal, pace, 'challenge');
  }

  /** With `fairLevel`, the player has chosen a fair round and these settings. */
  async playNext(pace: number, fairLevel?: Settings): Promise<GameRecord> {
    const { id, next } = await this.rivalry();
    if (!next) throw new Error('It is not this player’s turn.');
    const deal = { ...next.deal, settings: fairLevel ?? next.deal.settings };
    await beginRound(this.repositories, this.id, id, { deal, isFair: !!fairLevel || next.isFair });
    return this.play(deal, pace, 'challenge');
  }

  async sendBack(): Promise<string> {
    return replyLink(this.repositories, PAGE, await this.profile(), await this.rivalry());
  }

  /** Plays all that is the player's to play, and gives the link. */
  async takeTurn(pace: number, fairLevel?: Settings): Promise<string> {
    while ((await this.rivalry()).next) await this.playNext(pace, fairLevel);
    return this.sendBack();
  }

  async open(link: string): Promise<Addressee | CodeFault> {
    const reply = decodeReply(findCode(link));
    if (typeof reply === 'string') return reply;
    return receiveReply(this.repositories, await this.profile(), reply);
  }

  async end(): Promise<void> {
    await endRivalry(this.repositories, this.id, (await this.rivalry()).pair);
  }
}

/** Ada has challenged Ben and won. `link` is his reply, which she has yet to open. */
export async function twoRivals(url = ''): Promise<{ ada: Friend; ben: Friend; link: string }> {
  const [ada, ben] = [await Friend.named('Ada', url), await Friend.named('Ben', url)];
  await ben.accept(await ada.challenge(QUICK), SLOW);
  return { ada, ben, link: await ben.takeTurn(QUICK) };
}
