// Answers that differ only in their last fields. What they share is written and packed once.
import type { FastifyReply } from 'fastify';
import { constants, crc32, deflateRawSync, gzipSync } from 'node:zlib';

/** As browsers ask for it. A header with weights is left to the general compression. */
const ASKS_FOR_GZIP = /(^|,)\s*gzip\s*(,|$)/;
const MOST_STORED_BYTES = 0xffff;

/** The start of a gzip stream, which more blocks can follow. */
interface PackedStart {
  packed: Buffer;
  checksum: number;
  length: number;
}

function packStart(text: string): PackedStart {
  const bytes = Buffer.from(text);
  const options = { level: constants.Z_BEST_SPEED, finishFlush: constants.Z_SYNC_FLUSH };
  return { packed: gzipSync(bytes, options), checksum: crc32(bytes), length: bytes.length };
}

/** Deflate's last block. A stored one (RFC 1951, 3.2.4) needs no compressor to be set up. */
function lastBlock(bytes: Buffer): Buffer[] {
  if (bytes.length > MOST_STORED_BYTES) return [deflateRawSync(bytes)];
  const head = Buffer.from([1, 0, 0, 0, 0]);
  head.writeUInt16LE(bytes.length, 1);
  head.writeUInt16LE(MOST_STORED_BYTES - bytes.length, 3);
  return [head, bytes];
}

function packWhole(start: PackedStart, end: string): Buffer {
  const bytes = Buffer.from(end);
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc32(bytes, start.checksum), 0);
  trailer.writeUInt32LE(start.length + bytes.length, 4);
  return Buffer.concat([start.packed, ...lastBlock(bytes), trailer]);
}

export class SharedAnswer<T> {
  constructor(
    private readonly value: T,
    private readonly gzip: () => Buffer,
  ) {}

  /** Also sets the headers that go with it. */
  bodyFor(reply: FastifyReply): T | Buffer {
    if (!ASKS_FOR_GZIP.test(reply.request.headers['accept-encoding'] ?? '')) return this.value;
    reply.type('application/json; charset=utf-8');
    reply.header('content-encoding', 'gzip').header('vary', 'accept-encoding');
    return this.gzip();
  }
}

export type AnswerWith<Shared> = <Own extends object>(own: Own) => SharedAnswer<Shared & Own>;

/** `shared` and each `own` must have a field, and none in common. */
export function answersSharing<Shared extends object>(shared: Shared): AnswerWith<Shared> {
  let start: PackedStart | undefined;
  return (own) =>
    new SharedAnswer({ ...shared, ...own }, () => {
      start ??= packStart(`${JSON.stringify(shared).slice(0, -1)},`);
      return packWhole(start, JSON.stringify(own).slice(1));
    });
}
