// A round is one deal, which one side plays first. Whoever plays second learns the result, and is
// the only judge of it. A tally is the rounds that the player judged plus the totals in the rival's
// latest link, so a link that is lost, late or repeated cannot make two tallies differ for long.
import { range, stream } from '../../engine/random';
import type { Deal } from '../../engine/record';
import type { Person, ReplyRecord, RivalRecord, Score, TryRecord } from '../../engine/rival-record';

export type Pair = Pick<TryRecord, 'me' | 'rival' | 'series'>;
export type Tally = ReplyRecord['totals'];
export type Verdict = keyof Tally;
export type Offer = NonNullable<ReplyRecord['offer']>;
export type PlayedTry = TryRecord & { mine: Score };

export interface SettledRound {
  seed: string;
  game: string;
  mine: Score;
  theirs: Score;
  at: number;
}

/** The game that the player is to play next. */
export interface NextGame {
  /** In a fair round the player may choose other settings. */
  deal: Deal;
  isFair: boolean;
  /** The rival's game, if they went first. */
  offer?: Offer;
  /** Set if the player goes first. */
  number?: number;
}

export interface Rivalry {
  id: string;
  pair: Pair;
  person: Person;
  tally: Tally;
  /** The newest first. A round whose link never came is in the tally, but not here. */
  rounds: SettledRound[];
  /** Absent on the rival's turn, and after the end. */
  next?: NextGame;
  endedBy?: 'me' | 'rival';
  /** The rival's game that waits, if the player has ended the rivalry. It can begin a new one. */
  declined?: Offer;
  /** What the player's link must say. */
  report: {
    revision: number;
    totals: Tally;
    last?: SettledRound;
    answered: number;
    hasEnded: boolean;
    offer?: PlayedTry;
  };
  startedAt: number;
  changedAt: number;
}

type PairRecord = Extract<RivalRecord, Pair>;

const NOBODY: Person = { name: '', avatar: '' };

/** Letters and digits that every device works out alike. */
export function hashOf(text: string, length: number): string {
  const random = stream(text, 'rivals');
  return range(1, length)
    .map(() => random.int(0, 35).toString(36))
    .join('');
}

/** It follows from the game's number, so that asking again never gives an easier deal. */
export function seedOf({ me, rival, series }: Pair, number: number): string {
  return hashOf([me, rival, series, number].join('/'), 12);
}

export function rivalryId({ me, rival, series }: Pair): string {
  return `${me}-${rival}-${series}`;
}

export function verdictOf({ mine, theirs }: Pick<SettledRound, 'mine' | 'theirs'>): Verdict {
  const [own, other] = [mine, theirs].map(({ percent, key }) => percent ?? key ?? -Infinity);
  if (own === other) return 'drawn';
  return own > other ? 'won' : 'lost';
}

export function roundCount({ won, lost, drawn }: Tally): number {
  return won + lost + drawn;
}

function tallyOf(rounds: SettledRound[], start: Tally = { won: 0, lost: 0, drawn: 0 }): Tally {
  const tally = { ...start };
  for (const round of rounds) tally[verdictOf(round)] += 1;
  return tally;
}

const byId = (a: RivalRecord, b: RivalRecord): number => Number(a.id > b.id) - Number(a.id < b.id);
const byTime = (a: RivalRecord, b: RivalRecord): number => a.at - b.at || byId(a, b);
const highest = (numbers: number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);
const isPlayed = (each: TryRecord): each is PlayedTry => each.mine !== undefined;

function firstOfEach<T>(items: T[], seedIn: (item: T) => string): T[] {
  const firsts = new Map<string, T>();
  for (const item of items) if (!firsts.has(seedIn(item))) firsts.set(seedIn(item), item);
  return [...firsts.values()];
}

/** What the rival's links say between them. `replies` are by revision, the latest first. */
function judgedByRival(replies: ReplyRecord[]): { rounds: SettledRound[]; totals: Tally } {
  const told = replies.flatMap(({ last, at }) => (last ? { ...last, at } : []));
  const rounds = firstOfEach(told, ({ seed }) => seed);
  const totals = replies.at(0)?.totals;
  // Two devices of the rival that have not synced each tell of their own rounds.
  const isWhole = totals && roundCount(totals) >= rounds.length;
  return { rounds, totals: isWhole ? totals : tallyOf(rounds) };
}

/** The rival's latest game, unless the player has played it. `replies` are the latest first. */
function waitingOffer(tries: PlayedTry[], replies: ReplyRecord[]): Offer | undefined {
  const offers = replies.flatMap(({ offer }) => offer ?? []);
  const offer = offers.sort((a, b) => b.number - a.number).at(0);
  return tries.some(({ deal }) => deal.seed === offer?.deal.seed) ? undefined : offer;
}

/** The rival's game comes first. `sentNumber` is null while the player's last game is unanswered. */
function nextGame(
  pair: Pair,
  tries: PlayedTry[],
  offer: Offer | undefined,
  sentNumber: number | null,
): NextGame | undefined {
  if (offer) return { deal: offer.deal, isFair: offer.theirs.percent !== undefined, offer };
  const last = tries.at(-1);
  if (!last || sentNumber === null) return undefined;
  const number = sentNumber + 1;
  const deal = { ...last.deal, seed: seedOf(pair, number) };
  return { deal, isFair: last.usual !== undefined, number };
}

/** `records` are one rivalry's, oldest first. It has not begun until a game or a reply is among them. */
function rivalryOf(records: PairRecord[], isReplaced: boolean): Rivalry | undefined {
  const [{ me, rival, series, at: startedAt }] = records;
  const pair = { me, rival, series };
  const begun = records.filter((each) => each.rivalry === 'try');
  const played = begun.filter(isPlayed);
  const ends = records.filter((each) => each.rivalry === 'end');
  const replies = records
    .filter((each) => each.rivalry === 'reply')
    .sort((a, b) => b.revision - a.revision || byId(a, b));
  if (played.length + replies.length === 0) return undefined;

  const tries = firstOfEach(played, ({ deal }) => deal.seed);
  const judged = tries.flatMap(({ deal: { seed, game }, mine, theirs, at }) =>
    theirs ? { seed, game, mine, theirs, at } : [],
  );
  const told = judgedByRival(replies);
  const seeds = new Set(judged.map(({ seed }) => seed));
  const answered = highest(
    replies.flatMap(({ offer }) => (offer && seeds.has(offer.deal.seed) ? offer.number : [])),
  );
  const toldSeeds = new Set(told.rounds.map(({ seed }) => seed));
  const lastAnswered = highest([
    ...replies.map((reply) => reply.answered),
    // The rival may have had the game in a challenge link, which has no number.
    ...tries.map(({ deal, number = 0 }) => (toldSeeds.has(deal.seed) ? number : 0)),
  ]);
  const lastSent = highest(tries.map(({ number = 0 }) => number));
  const out = lastSent > lastAnswered ? tries.find(({ number }) => number === lastSent) : undefined;

  const hasRivalEnded = isReplaced || replies.some(({ hasEnded }) => hasEnded);
  const endedBy = ends.length > 0 ? 'me' : hasRivalEnded ? 'rival' : undefined;
  const offer = waitingOffer(tries, replies);
  const next = endedBy ? undefined : nextGame(pair, tries, offer, out ? null : lastAnswered);
  // A game that was paused must be found again under the settings with which it began.
  const started = next && begun.findLast(({ deal }) => deal.seed === next.deal.seed);
  const named = records.filter(
    (each) => each.rivalry !== 'reply' || each.revision === replies[0].revision,
  );

  return {
    id: rivalryId(pair),
    pair,
    person: named.flatMap((each) => ('person' in each && each.person) || []).at(-1) ?? NOBODY,
    tally: tallyOf(judged, told.totals),
    rounds: [...judged, ...told.rounds].sort((a, b) => b.at - a.at),
    next: started ? { ...next, deal: started.deal, isFair: started.usual !== undefined } : next,
    endedBy,
    declined: endedBy && !hasRivalEnded ? offer : undefined,
    report: {
      revision: played.length + ends.length,
      totals: tallyOf(judged),
      last: judged.at(-1),
      answered,
      hasEnded: endedBy !== undefined,
      offer: endedBy ? undefined : out,
    },
    startedAt,
    changedAt: records[records.length - 1].at,
  };
}

/** All that these records make, whatever their order. The one that changed last comes first. */
export function rivalriesOf(records: RivalRecord[]): Rivalry[] {
  const groups = new Map<string, PairRecord[]>();
  for (const record of records.toSorted(byTime)) {
    if (record.rivalry === 'key') continue;
    const group = groups.get(rivalryId(record)) ?? [];
    groups.set(rivalryId(record), group);
    group.push(record);
  }
  const pairs = [...groups.values()].map(([first]) => first);
  const isReplaced = ({ me, rival, series }: Pair): boolean =>
    pairs.some((other) => other.me === me && other.rival === rival && other.series > series);
  return [...groups.values()]
    .flatMap((group) => rivalryOf(group, isReplaced(group[0])) ?? [])
    .sort((a, b) => b.changedAt - a.changedAt);
}
