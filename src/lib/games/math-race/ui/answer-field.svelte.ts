import type { Ms } from '../../../engine/record';
import { answerTo } from '../../shared/rules/problem';
import type { RaceInput, RaceView } from '../rules/v1';
import { digitsIn } from '../../shared/ui/digits';

const USUAL_DIGITS = 4;
/** An input that a room has not confirmed by now may be lost, and goes back to the player. */
const CONFIRMATION_TIMEOUT: Ms = 3000;

interface Race {
  view: RaceView;
  now: Ms;
  isOpen: boolean;
  /** Whether answers can be negative. */
  isSigned?: boolean;
  send: (input: RaceInput) => void;
}

/** How many digits the field takes. */
export function digitsFor({ question }: RaceView): number {
  return Math.max(USUAL_DIGITS, String(Math.abs(answerTo(question))).length);
}

/** Changes with every input that counts. */
function turnOf({ index, mistakes, skipping }: RaceView): string {
  return `${index}/${mistakes}/${skipping}`;
}

/**
 * What the player types. In a room the next view comes a moment after an input, so only one
 * input is under way at a time, and what is typed meanwhile waits here.
 */
export class AnswerField {
  typed: string = $state('');
  /** The last input for the problem in view. */
  sent: { input: RaceInput; at: Ms; index: number; turn: string } | null = $state.raw(null);
  /** What Enter or Skip asked for, until it can go. */
  #queued: { input: RaceInput; index: number } | null = null;
  /** The problem whose answer was taken back. Only the player may send that one again. */
  #heldAt: number | null = null;

  constructor(private readonly race: () => Race) {}

  write(text: string): void {
    const { isOpen, isSigned, view } = this.race();
    if (!isOpen || view.skipping) return;
    // A second minus takes the first one back.
    const isNegative = isSigned && text.split(/[-−]/).length % 2 === 0;
    this.typed = (isNegative ? '-' : '') + digitsIn(text).slice(0, digitsFor(view));
    this.#heldAt = null;
    this.submitIfDue();
  }

  enter(): void {
    // Adding 0 turns −0 into 0.
    if (digitsIn(this.typed)) this.#queue(Number(this.typed) + 0);
  }

  skip(): void {
    this.#queue('skip');
  }

  /** Call whenever the view or the time has changed. */
  submitIfDue(): void {
    const { view, now, isOpen } = this.race();
    if (this.sent?.index !== view.index) this.sent = null;
    if (this.#queued?.index !== view.index) this.#queued = null;
    if (this.sent?.turn === turnOf(view) && now - this.sent.at >= CONFIRMATION_TIMEOUT)
      this.#takeBack();
    if (this.#heldAt !== null && this.#heldAt !== view.index)
      [this.typed, this.#heldAt] = ['', null];
    if (!isOpen || view.skipping || this.sent?.turn === turnOf(view)) return;

    const answer = answerTo(view.question);
    const isRight = this.typed === String(answer) && this.#heldAt === null;
    const input = this.#queued?.input ?? (isRight ? answer : null);
    if (input === 'skip' || (input !== null && now >= view.readyAt)) this.#submit(input);
  }

  #queue(input: RaceInput): void {
    const { view, isOpen } = this.race();
    if (!isOpen || view.skipping) return;
    this.#queued = { input, index: view.index };
    this.typed = '';
    this.submitIfDue();
  }

  #submit(input: RaceInput): void {
    const { view, now, send } = this.race();
    if (!this.#queued || input === 'skip') this.typed = '';
    this.#queued = null;
    this.#heldAt = null;
    this.sent = { input, at: now, index: view.index, turn: turnOf(view) };
    send(input);
  }

  #takeBack(): void {
    if (!this.typed && typeof this.sent?.input === 'number') {
      this.typed = String(this.sent.input);
      this.#heldAt = this.sent.index;
    }
    this.sent = null;
  }
}
