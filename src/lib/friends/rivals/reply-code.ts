// A reply link, format 2. It is packed like a challenge, with another header.
import * as v from 'valibot';
import { settingsSchema } from '../../engine/record-schema';
import {
  playerKeySchema,
  rivalRecordSchema,
  type Person,
  type ReplyRecord,
  type Score,
} from '../../engine/rival-record';
import {
  encode,
  movesHeadSchema,
  pack,
  unpack,
  type CodeFault,
  type Moves,
  type Shared,
} from '../../play/sharing/code';
import { newRivalRecord } from '../../play/sharing/sender';
import { hashOf, seedOf, type Offer, type Rivalry } from '../../stats/rivals/rivalry';
import { openShared, tidyName } from '../open';
import { REPLY_FORMAT } from './codes';
import { senderScore } from './sender-score';

const ID_LENGTH = 15;

// These give only the shapes. The limits are those of the record that the link becomes.
const [number, string] = [v.number(), v.string()];
const scoreSchema = v.tuple([
  number,
  v.record(string, number),
  v.nullable(number),
  v.optional(number),
]);
const offerSchema = v.tuple([
  number,
  string,
  number,
  settingsSchema,
  scoreSchema,
  v.optional(movesHeadSchema),
]);
const headerSchema = v.tuple([
  v.tuple([playerKeySchema, string, string]),
  v.tuple([playerKeySchema, number, number, number, v.picklist([0, 1])]),
  v.tuple([number, number, number]),
  v.nullable(v.tuple([string, string, scoreSchema, scoreSchema])),
  v.nullable(offerSchema),
]);
type PackedScore = v.InferOutput<typeof scoreSchema>;

const packScore = ({ score, stats, key, percent }: Score): unknown[] =>
  percent === undefined ? [score, stats, key] : [score, stats, key, percent];

const unpackScore = ([score, stats, key, percent]: PackedScore): Score => ({
  ...{ score, stats, key },
  ...(percent !== undefined && { percent }),
});

/** `moves` are those of the game on offer. Without them the rival gets only its score. */
export function encodeReply({ pair, report }: Rivalry, sender: Person, moves?: Moves): string {
  const { revision, answered, hasEnded, totals, last, offer } = report;
  return pack(
    REPLY_FORMAT,
    (head) => [
      [pair.me, sender.name, sender.avatar],
      [pair.rival, pair.series, revision, answered, Number(hasEnded)],
      [totals.won, totals.lost, totals.drawn],
      last ? [last.seed, last.game, packScore(last.mine), packScore(last.theirs)] : null,
      offer
        ? [
            ...[offer.number, offer.deal.game, offer.deal.version, offer.deal.settings],
            ...[packScore(offer.mine), ...(head ? [head] : [])],
          ]
        : null,
    ],
    moves,
  );
}

/** Where there are moves, the score is worked out from them. */
function checkedOffer(number: number, shared: Shared, claimed: Score): Offer | CodeFault {
  const invitation = openShared(shared);
  if (typeof invitation === 'string') return invitation;
  const { deal, sender } = invitation;
  const theirs = sender?.log ? { ...claimed, ...senderScore(deal, sender) } : claimed;
  return { number, deal, theirs, code: encode(shared) };
}

/** The record that a link makes for its receiver. The same link always makes the same id. */
export function decodeReply(code: string): ReplyRecord | CodeFault {
  return unpack(REPLY_FORMAT, code, (header, movesOf) => {
    const [from, state, [won, lost, drawn], last, game] = v.parse(headerSchema, header);
    const [[rival, name, avatar], [me, series, revision, answered, hasEnded]] = [from, state];

    let offer: Offer | CodeFault | undefined;
    if (game) {
      const [number, id, version, settings, packed, head] = game;
      const seed = seedOf({ me: rival, rival: me, series }, number);
      const claimed = unpackScore(packed);
      const claim = { score: claimed.score, stats: claimed.stats };
      const shared = {
        ...{ deal: { game: id, version, settings, seed }, name, from: { key: rival, avatar } },
        ...(head ? { log: movesOf(head) } : { claim }),
      };
      offer = checkedOffer(number, shared, claimed);
    }
    if (typeof offer === 'string') return offer;

    const record: ReplyRecord = {
      ...newRivalRecord(hashOf(code, ID_LENGTH)),
      ...{ rivalry: 'reply', me, rival, series, revision, answered, hasEnded: hasEnded === 1 },
      person: { name: tidyName(name), avatar },
      totals: { won: lost, lost: won, drawn },
      ...(last && {
        last: {
          ...{ seed: last[0], game: last[1] },
          ...{ mine: unpackScore(last[3]), theirs: unpackScore(last[2]) },
        },
      }),
      ...(offer && { offer }),
    };
    return me !== rival && v.is(rivalRecordSchema, record) ? record : 'damaged';
  });
}
