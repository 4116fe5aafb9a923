import { Match } from './match';
import { stream } from './random';
import type { Deal, Input, Ms, Seat, Settings } from './record';
import type { Bot, Rules } from './rules';

const FIRST_LOOK: Ms = 900;

/** A bot in a seat of a match. */
export class BotRunner<View, I extends Input> {
  actsAt: Ms;
  #moves = 0;

  constructor(
    private readonly match: Match<Settings, unknown, I, View>,
    private readonly bot: Bot<View, I>,
    private readonly seat: Seat,
    private readonly seed: string,
  ) {
    this.actsAt = match.at + FIRST_LOOK;
  }

  act(): void {
    const { match, seat, actsAt } = this;
    match.advance(actsAt);
    const random = stream(this.seed, `bot-${seat}`, this.#moves++);
    const { input, rest } = this.bot(match.view(seat), actsAt, random);
    if (input !== null) match.play(input, seat, actsAt);
    this.actsAt += Math.max(1, rest);
  }
}

/** Lets the runners act in order of time, up to and including `to`. */
export function runBots<View, I extends Input>(
  match: Match<Settings, unknown, I, View>,
  runners: BotRunner<View, I>[],
  to: Ms,
): void {
  while (runners.length > 0 && !match.isOver) {
    const next = runners.reduce((first, runner) => (runner.actsAt < first.actsAt ? runner : first));
    if (next.actsAt > to) break;
    next.act();
  }
  match.advance(to);
}

/** A whole game played at once, with a bot in every seat. */
export function autoplay<S extends Settings, State, I extends Input, View>(
  rules: Rules<S, State, I, View>,
  { settings, seed }: Pick<Deal<S>, 'settings' | 'seed'>,
  bots: Bot<View, I>[],
  until: Ms = Infinity,
): Match<S, State, I, View> {
  const match = new Match(rules, settings, seed);
  const runners = bots.map((bot, seat) => new BotRunner(match, bot, seat, seed));
  runBots(match, runners, until);
  return match;
}
