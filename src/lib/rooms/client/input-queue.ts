import type { Sent } from '../../protocol/rooms';

export type Move = Omit<Sent<'play'>, 'roomId'>;

/** A game's inputs, numbered and kept until the server has acknowledged them. */
export class InputQueue {
  #unacknowledged: (Move & { seq: number })[] = [];
  #seq = 0;

  /** `sendMove` may drop a move, while there is no connection. */
  constructor(private readonly sendMove: (move: Move) => void) {}

  get isEmpty(): boolean {
    return this.#unacknowledged.length === 0;
  }

  add(move: Move): void {
    const numbered = { ...move, seq: ++this.#seq };
    this.#unacknowledged.push(numbered);
    this.sendMove(numbered);
  }

  acknowledge(seq: number): void {
    this.#seq = Math.max(this.#seq, seq);
    this.#unacknowledged = this.#unacknowledged.filter((move) => move.seq > seq);
  }

  resend(): void {
    for (const move of this.#unacknowledged) this.sendMove(move);
  }
}
