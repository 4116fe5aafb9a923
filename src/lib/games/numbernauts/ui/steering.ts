import { systemClock, type Clock } from '../../../engine/clock';
import type { Ms, Seat } from '../../../engine/record';
import type { Direction } from '../rules/grid';
import { STEP } from '../rules/walking';

/** Longer than a quick press, so that one press is one step. */
const HOLD: Ms = 200;

/** By place on the keyboard, so that WASD is a cross on any layout. `side` tells two players apart. */
export const KEYS: Partial<Record<string, [side: number, action: Direction | 'collect']>> = {
  KeyW: [0, 'up'],
  KeyA: [0, 'left'],
  KeyS: [0, 'down'],
  KeyD: [0, 'right'],
  Space: [0, 'collect'],
  ArrowUp: [1, 'up'],
  ArrowLeft: [1, 'left'],
  ArrowDown: [1, 'down'],
  ArrowRight: [1, 'right'],
  Enter: [1, 'collect'],
  NumpadEnter: [1, 'collect'],
};

/** Keeps each astronaut walking while a direction is held, at one pace on every device. */
export class Steering {
  #held: { seat: Seat; direction: Direction }[] = [];
  readonly #stops = new Map<Seat, () => void>();

  constructor(
    private readonly step: (direction: Direction, seat: Seat) => void,
    private readonly clock: Clock = systemClock,
  ) {}

  hold(direction: Direction, seat: Seat): void {
    this.release(direction, seat);
    this.#held.push({ seat, direction });
    this.#walk(seat, HOLD);
  }

  release(direction: Direction, seat: Seat): void {
    this.#held = this.#held.filter((key) => key.seat !== seat || key.direction !== direction);
  }

  releaseAll(): void {
    this.#held = [];
  }

  #walk(seat: Seat, nextIn: Ms): void {
    this.#stops.get(seat)?.();
    const newest = this.#held.findLast((key) => key.seat === seat);
    if (!newest) return;
    this.step(newest.direction, seat);
    this.#stops.set(
      seat,
      this.clock.after(nextIn, () => this.#walk(seat, STEP)),
    );
  }
}
