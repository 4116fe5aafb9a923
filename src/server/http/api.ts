import type { FastifyCompressOptions } from '@fastify/compress';
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import type { IncomingMessage } from 'node:http';
import { constants } from 'node:zlib';
import * as v from 'valibot';
import { explain, explainIssue } from '../../lib/locales/failures';
import {
  FAILURE_STATUS,
  type AnswerOf,
  type Endpoint,
  type failureSchema,
} from '../../lib/protocol/endpoint';
import { playerFor, type Player } from '../accounts/sessions';
import { Refused } from '../failure';
import type { Log } from '../log';
import { errorResponseOf } from '../pocketbase/queries';
import type { Services } from '../services';
import { AT_ONCE, type Permit } from './admission';
import { LARGE_BODY, limitLargeBodies } from './large-bodies';
import { SharedAnswer } from './shared-answers';

const BODY_LIMIT = 500_000;
/** Past this size the token is checked first, so that a stranger cannot have megabytes parsed. */
const CHECK_FIRST_FROM = 64_000;
/** A caller that sends none of its body, or takes none of its answer, for this long is cut off. */
const STALL = 30_000;
/** A page of games shrinks several times, which a phone notices. */
const COMPRESSION: FastifyCompressOptions = {
  encodings: ['gzip'],
  threshold: 4000,
  // A short answer is packed in less time than it takes to set up a stream for it.
  syncThreshold: 32_000,
  zlibOptions: { level: constants.Z_BEST_SPEED },
};

interface Callers {
  anyone: null;
  /** Its handler has the token checked, when it is ready to. */
  optional: null;
  player: Player;
  admin: Player;
}

type CallerOf<E extends Endpoint> = Callers[E['access']];

type Answer<E extends Endpoint> = AnswerOf<E> | SharedAnswer<AnswerOf<E>>;

interface ApiRequest<E extends Endpoint> {
  input: v.InferOutput<E['input']>;
  player: CallerOf<E>;
  token: string;
  address: string;
  /** The first that the caller accepts, without its region: `pt`. */
  language: string;
  /** Keeps time that went on others' work out of this caller's share of a busy server. */
  waive(milliseconds: number): void;
}

/** May refuse a request. It is called once, and for a large body before that is read. */
type Admit<E extends Endpoint> = (caller: CallerOf<E>, request: IncomingMessage) => Promise<void>;

/** The most that will be read. A body that states a length past the limit is refused unread. */
function bodyBytes({ headers }: FastifyRequest, limit: number): number {
  if (headers['transfer-encoding']) return limit;
  const stated = Number(headers['content-length'] ?? 0);
  return stated > limit ? 0 : stated;
}

function tokenIn(request: FastifyRequest): string {
  return request.headers.authorization?.replace(/^Bearer\s*/i, '') ?? '';
}

function languageOf({ headers }: FastifyRequest): string {
  return /^[a-z]+/i.exec(headers['accept-language'] ?? '')?.[0].toLowerCase() ?? 'en';
}

/** The end of a token is its signature, which tells one login from another. */
function loginOf(request: FastifyRequest): string {
  return tokenIn(request).slice(-32);
}

export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  // The empty message marks an issue for which the schema has no reason of its own.
  const parsed = v.safeParse(schema, input, { abortEarly: true, message: () => '' });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = issue.path?.[0].key as string | undefined;
  if (issue.message) throw new Refused('bad-input', explainIssue(issue), field);
  const why = field ? explain('invalid-field', { field }) : 'invalid-body';
  throw new Refused('bad-input', why, field);
}

/** Serves the endpoints of `lib/protocol`, with the caller and the input already checked. */
export class Api {
  constructor(
    private readonly app: FastifyInstance,
    private readonly services: Services,
    private readonly atOnce = AT_ONCE,
  ) {}

  /** For routes that each run `atOnce` requests of one address at a time. */
  withTurns(atOnce: number): Api {
    return new Api(this.app, this.services, atOnce);
  }

  handle<E extends Endpoint>(
    endpoint: E,
    answer: (call: ApiRequest<E>) => Promise<Answer<E>>,
    bodyLimit = BODY_LIMIT,
    admit?: Admit<E>,
  ): void {
    const { method, path } = endpoint;
    const { admission, addressOf, limits } = this.services;
    const permits = new WeakMap<FastifyRequest, Permit>();

    /** Gives only the id, since an account can be large, and thousands of requests may wait. */
    const checkEarly = async (request: FastifyRequest): Promise<string | undefined> => {
      const player = await this.#caller(endpoint, request);
      await admit?.(player, request.raw);
      return player?.account.id;
    };

    const run = async (request: FastifyRequest, address: string): Promise<Answer<E>> => {
      let startedAt = performance.now();
      const waive = (milliseconds: number): void => void (startedAt += milliseconds);
      try {
        const player = await this.#caller(endpoint, request);
        if (bodyBytes(request, bodyLimit) <= CHECK_FIRST_FROM) await admit?.(player, request.raw);
        const input = parse(endpoint.input, method === 'GET' ? request.query : request.body);
        return await answer({
          input,
          player,
          token: tokenIn(request),
          address,
          language: languageOf(request),
          waive,
        });
      } finally {
        admission.timeShares.charge(loginOf(request), path, performance.now() - startedAt);
      }
    };

    this.app.route({
      method,
      url: path,
      bodyLimit,
      onRequest: async (request, reply) => {
        reply.header('cache-control', 'no-store');
        const permit = admission.admit(addressOf(request.raw), reply);
        permits.set(request, permit);
        await permit.pace(loginOf(request), path);
        const bytes = bodyBytes(request, bodyLimit);
        const accountId =
          bytes > CHECK_FIRST_FROM && (await permit.checkToken(() => checkEarly(request)));
        await permit.reserve(bytes);
        if (accountId && bytes > LARGE_BODY) await limitLargeBodies(limits, accountId, reply);
        reply.raw.setTimeout(STALL);
      },
      handler: async (request, reply) => {
        const permit = permits.get(request) as Permit;
        reply.raw.setTimeout(0);
        const result = await permit
          .inTurn(path, () => run(request, permit.address), this.atOnce)
          .finally(() => reply.raw.setTimeout(STALL));
        return result instanceof SharedAnswer ? result.bodyFor(reply) : result;
      },
      compress: COMPRESSION,
    });
  }

  async #caller<E extends Endpoint>({ access }: E, request: FastifyRequest): Promise<CallerOf<E>> {
    if (access === 'anyone' || access === 'optional') return null as CallerOf<E>;
    const player = await playerFor(this.services.database, tokenIn(request));
    if (access === 'admin' && !player.account.admin) {
      throw new Refused('forbidden', 'admin-only');
    }
    return player as CallerOf<E>;
  }
}

function refusalFor(error: FastifyError): Refused | null {
  if (error instanceof Refused) return error;
  const status = error.statusCode ?? 500;
  if (status === 413) return new Refused('too-large', 'request-too-large');
  if (status === 403 || status === 404) return nothingHere();
  return status < 500 ? new Refused('bad-input', 'unreadable-request') : null;
}

export function nothingHere(): Refused {
  return new Refused('not-found', 'unknown-address');
}

function bodyOf({ code, explanation, field }: Refused): v.InferInput<typeof failureSchema> {
  const { message: error, reason, figures } = explanation;
  return { error, code, reason, figures, field };
}

export function answerFailures(app: FastifyInstance, log: Log): void {
  app.setNotFoundHandler(async () => {
    throw nothingHere();
  });
  app.setErrorHandler(async (error: FastifyError, request, reply) => {
    const refusal = refusalFor(error);
    if (refusal) return reply.code(FAILURE_STATUS[refusal.code]).send(bodyOf(refusal));
    const detail = JSON.stringify(errorResponseOf(error).data) ?? '';
    log.warn(`${request.method} ${request.routeOptions.url} failed: ${error.stack} ${detail}`);
    return reply.code(500).send(bodyOf(new Refused('unavailable', 'server-fault')));
  });
}
