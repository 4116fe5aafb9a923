import { JSONParser, TokenType } from '@streamparser/json';
import * as v from 'valibot';
import { decoderFor } from '../../engine/text-decoder';
import { APP, BadFile, EXPORT_FORMAT, headerSchema, MAX_IMPORT_BYTES, type Header } from './format';

export type OnProgress = (share: number) => void;

const PIECE_BYTES = 1_000_000;
/** No export comes near this with its header or any one game, however it is indented. */
const MOST_BYTES_WITHOUT_A_GAME = 50_000_000;
/** The parser keeps an object for each level, so depth alone could fill a phone's memory. */
const MOST_LEVELS = 10_000;

/**
 * Takes the games out of an export that arrives in pieces. A long history is more than a phone can
 * parse at once, and more than a string can hold.
 */
class ExportParser {
  /** The whole file but its games, once it has ended. */
  rest: unknown;
  /** Whether the file has named this app so far. */
  isOurs = false;
  readonly #parser = new JSONParser({ paths: ['$', '$.app', '$.games.*'] });
  readonly #games: unknown[] = [];

  constructor() {
    let levels = 0;
    this.#parser.onToken = ({ token }) => {
      if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) levels += 1;
      if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) levels -= 1;
      if (levels > MOST_LEVELS) throw new RangeError();
    };
    this.#parser.onValue = ({ value, parent, stack }) => {
      if (stack.length === 0) this.rest = value;
      else if (stack.length === 1) this.isOurs = value === APP;
      else if (Array.isArray(parent)) this.#games.push(parent.pop());
    };
  }

  /** Gives the games that end in this piece. */
  take(piece: string): unknown[] {
    try {
      this.#parser.write(piece);
    } catch {
      throw new BadFile(this.isOurs ? 'damaged' : 'foreign');
    }
    return this.#games.splice(0);
  }
}

function headerOf({ rest, isOurs }: ExportParser): Header {
  if (!isOurs) throw new BadFile('foreign');
  if (rest === undefined) throw new BadFile('cut-short');
  if (v.is(v.object({ format: v.pipe(v.number(), v.minValue(EXPORT_FORMAT + 1)) }), rest)) {
    throw new BadFile('newer');
  }
  const header = v.safeParse(headerSchema, rest);
  if (!header.success) throw new BadFile('damaged');
  return header.output;
}

/** Hands over an export's games, unchecked and a few at a time, with the share that has been read. */
export async function readExport(
  file: Blob,
  onGames: (games: unknown[], share: number) => Promise<void> | void,
): Promise<Header> {
  if (file.size > MAX_IMPORT_BYTES) throw new BadFile('too-large');
  const parser = new ExportParser();
  let decoder: TextDecoder | undefined;
  let lastGameAt = 0;
  for (let start = 0; start < file.size; start += PIECE_BYTES) {
    const bytes = await file.slice(start, start + PIECE_BYTES).arrayBuffer();
    decoder ??= decoderFor(bytes);
    const games = parser.take(decoder.decode(bytes, { stream: true }));
    if (games.length > 0) lastGameAt = start;
    if (start - lastGameAt > MOST_BYTES_WITHOUT_A_GAME) throw new BadFile('foreign');
    await onGames(games, Math.min(1, (start + PIECE_BYTES) / file.size));
  }
  return headerOf(parser);
}
