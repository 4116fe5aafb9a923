import { safeParse } from 'valibot';
import { problemText } from '../errors/problem-text';
import { issueText } from '../locales/failures';
import { t } from '../locales/text';
import { player } from '../profiles/player.svelte';
import type { AnswerOf, Endpoint, InputOf } from '../protocol/endpoint';
import { CallFailure, failedWith } from '../sync/engine/api';
import { server } from '../sync/server.svelte';
import { syncNow } from '../sync/start';

/** Calls the server, after checking the input here, so that a slip is named even offline. */
export async function callServer<E extends Endpoint>(
  endpoint: E,
  input: InputOf<E>,
): Promise<AnswerOf<E>> {
  const [issue] = safeParse(endpoint.input, input, { abortEarly: true }).issues ?? [];
  if (issue) throw new CallFailure('bad-input', issueText(issue), String(issue.path?.[0].key));
  const token = endpoint.access === 'anyone' ? undefined : await player.token();
  return server.call(endpoint, input, token).catch((error: unknown) => {
    // A sync finds the same, and then the page asks for a login.
    if (failedWith(error, 'token-expired', 'account-gone')) syncNow();
    throw error;
  });
}

/** What a form is doing, and what it has to say about its last try. */
export class Submission {
  isBusy: boolean = $state(false);
  #failure: { message: string; field?: string } | undefined = $state.raw();

  /** `fields` are those that show a sentence of their own. */
  constructor(private readonly fields: string[] = []) {}

  /** The sentence that belongs to no field. */
  get problem(): string | undefined {
    return this.fields.includes(this.#failure?.field ?? '') ? undefined : this.#failure?.message;
  }

  problemWith(field: string): string | undefined {
    return this.#failure?.field === field ? this.#failure.message : undefined;
  }

  clear(): void {
    this.#failure = undefined;
  }

  /** Tells whether the work was done. A second press while it runs does nothing. */
  async run(work: () => Promise<unknown>): Promise<boolean> {
    if (this.isBusy) return false;
    this.isBusy = true;
    this.#failure = undefined;
    try {
      await work();
      return true;
    } catch (error) {
      const cannotSave = t(
        'This browser does not let Pocketwits save. Allow it to store data, or free some space.',
      );
      this.#failure =
        error instanceof CallFailure ? error : { message: problemText(error, cannotSave) };
      return false;
    } finally {
      this.isBusy = false;
    }
  }
}

export function refuse(field: string, sentence: string): never {
  throw new CallFailure('bad-input', sentence, field);
}
