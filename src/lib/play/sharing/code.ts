// A code is a format digit, base64url, and a checksum. Released links rely on every constant here.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { stream } from '../../engine/random';
import {
  MAX_DURATION,
  MAX_INPUTS,
  type Deal,
  type Input,
  type LoggedInput,
  type Ms,
  type Outcome,
} from '../../engine/record';
import { integer, settingsSchema } from '../../engine/record-schema';
import { playerKeySchema } from '../../engine/rival-record';
import { wholeNumber } from '../../engine/schema';
import { packLists, unpackLists } from './bits';

const FORMAT = 1;
const CHECKSUM_LENGTH = 5;
const LONGEST_CODE = 1500;

/** Words that headers often have. Others cost a few bytes more. */
const dictionary = strToU8(
  '"smartipants",1,{"mode":"standard","cues":["position","colour","image","audio","side"],"n":2,' +
    '"variable":false,"roundMs":3000},"numbernauts","cognizance",1,{"size":"basic"},"collect",' +
    '"calculete",1,{"mode":"custom","level":"easy","operators":["+","-","×","÷"],"rightPoints":1,' +
    '"wrongPoints":0,"timed":true,"seconds":60,"rightSeconds":0,"wrongSeconds":0},"questions":' +
    '"tables":[1,2,3,4,5,6,7,8,9,10,11,12]},"classic""bonus""hard"["math-race",1,{"level":"medium"},',
);

export interface Moves {
  inputs: LoggedInput[];
  duration: Ms;
}

/** A game, and what its sender did in it: the moves, or only a claimed outcome, or nothing. */
export interface Shared {
  deal: Deal;
  name: string;
  log?: Moves;
  claim?: Outcome;
  /** Who sent it, for a rivalry. It needs `log` or `claim`. The first release ignores it. */
  from?: { key: string; avatar: string };
}

export type CodeFault = 'damaged' | 'newer';

const text = v.pipe(v.string(), v.maxLength(40));
/** What a header says of the moves after it: the duration, their number, and the words among them. */
export const movesHeadSchema = v.tuple([
  wholeNumber(0, MAX_DURATION),
  wholeNumber(0, MAX_INPUTS),
  v.array(text),
]);
type MovesHead = v.InferOutput<typeof movesHeadSchema>;

const headerSchema = v.tuple([
  text,
  integer,
  settingsSchema,
  v.pipe(text, v.regex(/^[a-z0-9-]+$/)),
  text,
  v.optional(
    v.union([movesHeadSchema, v.object({ score: integer, stats: v.record(text, integer) })]),
  ),
  v.optional(v.tuple([playerKeySchema, text])),
]);

/** Letters and digits only: a messenger may drop a `-` or `_` from the end of a link. */
function checksumOf(body: string): string {
  const value = stream(body, 'checksum').int(0, 36 ** CHECKSUM_LENGTH - 1);
  return value.toString(36).padStart(CHECKSUM_LENGTH, '0');
}

function packMoves(inputs: LoggedInput[], words: string[]): Uint8Array {
  const numberOf = (input: Input): number => {
    if (typeof input === 'string') return words.indexOf(input);
    return words.length + (input < 0 ? -2 * input - 1 : 2 * input);
  };
  const waits = inputs.map(([at], index) => at - (inputs[index - 1]?.[0] ?? 0));
  return packLists([waits, inputs.map(([, , input]) => numberOf(input))]);
}

function unpackMoves(bytes: Uint8Array, count: number, words: string[]): LoggedInput[] {
  const [waits, numbers] = unpackLists(bytes, 2, count);
  let at = 0;
  return numbers.map((number, index) => {
    const folded = number - words.length;
    return [
      (at += waits[index]),
      0,
      words[number] ?? (folded % 2 ? -(folded + 1) / 2 : folded / 2),
    ];
  });
}

/** A code of any format. `headerOf` gets what the header must say of the moves, if there are any. */
export function pack(
  format: number,
  headerOf: (head: MovesHead | undefined) => unknown[],
  log?: Moves,
): string {
  const inputs = log?.inputs ?? [];
  const words = [
    ...new Set(inputs.flatMap(([, , input]) => (typeof input === 'string' ? input : []))),
  ];
  const fields = headerOf(log && [log.duration, inputs.length, words]);
  const header = deflateSync(strToU8(JSON.stringify(fields)), { level: 9, dictionary });
  const bytes = [header.length >> 8, header.length & 0xff, ...header, ...packMoves(inputs, words)];
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
  const body = format + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return body + checksumOf(body);
}

/**
 * `read` throws if the header is not as it should be. The length limit also bounds the work:
 * deflate unpacks to at most 1,032 times its size.
 */
export function unpack<T>(
  format: number,
  code: string,
  read: (header: unknown, movesOf: (head: MovesHead) => Moves) => T,
): T | CodeFault {
  const body = code.slice(0, -CHECKSUM_LENGTH);
  if (code.length > LONGEST_CODE || code !== body + checksumOf(body)) return 'damaged';
  if (!body.startsWith(String(format))) return 'newer';
  try {
    const binary = atob(body.slice(1).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const headerEnd = 2 + ((bytes[0] << 8) | bytes[1]);
    const json = strFromU8(inflateSync(bytes.subarray(2, headerEnd), { dictionary }));
    return read(JSON.parse(json), ([duration, count, words]) => ({
      duration,
      inputs: unpackMoves(bytes.subarray(headerEnd), count, words),
    }));
  } catch {
    return 'damaged';
  }
}

export function encode({ deal, name, log, claim, from }: Shared): string {
  const fields = [deal.game, deal.version, deal.settings, deal.seed, name];
  const sender = from ? [[from.key, from.avatar]] : [];
  return pack(
    FORMAT,
    (head) => (head || claim ? [...fields, head ?? claim, ...sender] : fields),
    log,
  );
}

export function decode(code: string): Shared | CodeFault {
  return unpack(FORMAT, code, (header, movesOf): Shared => {
    const [game, version, settings, seed, name, played, sender] = v.parse(headerSchema, header);
    const from = sender && { key: sender[0], avatar: sender[1] };
    const shared = { deal: { game, version, settings, seed }, name, from };
    return Array.isArray(played)
      ? { ...shared, log: movesOf(played) }
      : { ...shared, claim: played };
  });
}
