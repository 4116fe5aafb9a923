import * as v from 'valibot';
import type { Clock } from '../../engine/clock';
import { failureText } from '../../locales/failures';
import { language, t } from '../../locales/text';
import {
  failureSchema,
  type AnswerOf,
  type Endpoint,
  type FailureCode,
  type InputOf,
} from '../../protocol/endpoint';

/** How long a request may stay silent. */
const TIMEOUT = 20_000;
/** An upload shows no progress, so it gets the time that a poor connection needs. */
const SLOW_BYTES_PER_MS = 8;

/** `foreign` is an answer from something else: a static host, or a captive portal. */
type NoAnswer = 'no-answer' | 'foreign';

export class CallFailure extends Error {
  constructor(
    readonly code: FailureCode | NoAnswer,
    message = t('The server cannot be reached just now. Try again when you are online.'),
    /** The input field that the sentence belongs beside. */
    readonly field?: string,
  ) {
    super(message);
  }
}

export function failedWith(error: unknown, ...codes: CallFailure['code'][]): error is CallFailure {
  return error instanceof CallFailure && codes.includes(error.code);
}

/** Rejects only with a `CallFailure`, whose message is a sentence for the player. */
export type Call = <E extends Endpoint>(
  endpoint: E,
  input: InputOf<E>,
  token?: string,
) => Promise<AnswerOf<E>>;

export interface Network {
  url: string;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  clock: Clock;
}

interface Reply {
  status: number;
  body: unknown;
}

async function readJson(response: Response, onProgress: () => void): Promise<unknown> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    text += decoder.decode(part.value, { stream: true });
    onProgress();
  }
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function exchange(
  { url, fetch, clock }: Network,
  path: string,
  init: RequestInit & { body?: string },
): Promise<Reply> {
  const request = new AbortController();
  const giveUp = (): void => request.abort();
  let cancel = clock.after(TIMEOUT + (init.body?.length ?? 0) / SLOW_BYTES_PER_MS, giveUp);
  try {
    const response = await fetch(url + path, { ...init, signal: request.signal });
    const body = await readJson(response, () => {
      cancel();
      cancel = clock.after(TIMEOUT, giveUp);
    });
    return { status: response.status, body };
  } catch {
    throw new CallFailure('no-answer');
  } finally {
    cancel();
  }
}

function failureIn({ status, body }: Reply): CallFailure {
  if (status >= 400 && v.is(failureSchema, body)) {
    return new CallFailure(body.code as FailureCode, failureText(body), body.field);
  }
  // A reverse proxy has a size limit and an error page of its own.
  if (status === 413) return new CallFailure('too-large', t('That is too much to send at once.'));
  return new CallFailure(status < 500 ? 'foreign' : 'no-answer');
}

export function caller(network: Network): Call {
  return async ({ method, path, answer }, input, token) => {
    const isGet = method === 'GET';
    const query = isGet ? String(new URLSearchParams(input as Record<string, string>)) : '';
    const reply = await exchange(network, query ? `${path}?${query}` : path, {
      method,
      headers: {
        'accept-language': language(),
        ...(!isGet && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: isGet ? undefined : JSON.stringify(input),
    });
    // A captive portal answers 200 too, so only the expected shape counts as success.
    const parsed = v.safeParse(answer, reply.body);
    if (reply.status === 200 && parsed.success) return parsed.output;
    throw failureIn(reply);
  };
}
