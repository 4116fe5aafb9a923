import { problemText } from '../errors/problem-text';
import { t } from '../locales/text';
import { CallFailure, failedWith } from '../sync/engine/api';

/**
 * An answer from the server. It outlasts a lost connection, but not a refusal. Unlike `remote`, it
 * keeps no copy on the device, since a roster holds the pupils' card codes.
 */
export class Fetched<T> {
  current: T | undefined = $state.raw();
  problem: string | undefined = $state();
  /** Whether asking again could help. */
  isUnreachable: boolean = $state(false);
  #latest = 0;

  constructor(private readonly ask: () => Promise<T>) {}

  /** It never rejects. */
  readonly load = async (): Promise<void> => {
    const turn = ++this.#latest;
    try {
      const answer = await this.ask();
      if (turn === this.#latest) [this.current, this.problem] = [answer, undefined];
    } catch (error) {
      if (turn !== this.#latest) return;
      this.isUnreachable = failedWith(error, 'no-answer', 'foreign', 'unavailable', 'too-many');
      if (!this.isUnreachable) this.current = undefined;
      this.problem =
        error instanceof CallFailure
          ? error.message
          : problemText(error, t('This browser does not let Pocketwits save.'));
    }
  };
}
