import { stream } from '../../lib/engine/random';
import type { GameLog, GameRecord, Settings } from '../../lib/engine/record';
import type { Bot, Rules } from '../../lib/engine/rules';
import { quizBot } from '../../lib/games/shared/rules/quiz-bot';
import { calculete } from '../../lib/games/calculete/rules/v1';
import { memoryBot } from '../../lib/games/cognizance/rules/bot';
import { cognizance } from '../../lib/games/cognizance/rules/v1';
import { raceBot } from '../../lib/games/math-race/rules/bot';
import { mathRace } from '../../lib/games/math-race/rules/v1';
import { DAY } from '../../lib/stats/days';
import { newLearner } from '../../lib/stats/learn/learner';
import { planLesson } from '../../lib/stats/learn/plan';
import { playLesson } from '../lessons';
import { playedRecord } from '../records';

/** The games fill these days before today, which a report shows. */
export const DAYS = 14;
export const FIRST_DAY = (Math.floor(Date.now() / DAY) - DAYS) * DAY;
export const LESSON_STAGES = ['times-2', 'times-7'];
/** Challenges that follow each other share a deal, so that its board has several attempts. */
const GAMES_ON_ONE_DEAL = 60;

/** A board, and its order as the manual words it. The product's own ranking is not used. */
export interface Kind {
  /** Null for a lesson. */
  board: string | null;
  play(seed: string, haste: number, fields: Partial<GameLog>): GameRecord;
  compare(a: GameRecord, b: GameRecord): number;
}

const higherScore: Kind['compare'] = (a, b) => b.result.score - a.result.score;

function byBot(rules: Rules, settings: Settings, bot: (haste: number) => Bot<never>): Kind['play'] {
  return (seed, haste, fields) => playedRecord(rules, settings, seed, [bot(haste)], fields);
}

const LESSON: Kind = {
  board: null,
  play(seed, haste, fields) {
    const random = stream(seed, 'lesson');
    const stage = random.pick(LESSON_STAGES);
    const plan = planLesson(newLearner(), { today: 0, seed, minutes: 3, pace: 'usual', stage });
    const knows = (): boolean => random.chance(85);
    return playLesson(plan, { ...fields, seed, knows, pace: 4000 - 20 * haste }).record;
  },
  compare: higherScore,
};

const KINDS: Kind[] = [
  {
    board: 'calculete/classic-easy',
    play: byBot(calculete, { mode: 'classic', level: 'easy' }, (haste) =>
      quizBot(4000 - 20 * haste, 100 - (haste % 5)),
    ),
    compare: higherScore,
  },
  {
    board: 'math-race/medium',
    play: byBot(mathRace, { level: 'medium' }, (haste) => raceBot(5000 - 25 * haste, 90)),
    compare: higherScore,
  },
  {
    board: 'cognizance/basic',
    play: byBot(cognizance, { size: 'basic' }, (haste) => memoryBot(850 - 4 * haste)),
    compare: ({ result: a }, { result: b }) => a.score - b.score || a.stats.timeMs - b.stats.timeMs,
  },
];

export interface Played {
  /** Whose it is now. Null once it is deleted. */
  player: string | null;
  /** Everyone whose try at its deal it has spent. */
  triedBy: Set<string>;
  /** Whether its id is free in every account. */
  isMovable: boolean;
  kind: Kind;
  record: GameRecord;
}

/** Plays real games, and remembers them apart from any device or server. */
export class History {
  readonly games: Played[] = [];
  readonly #records = new Map<string, GameRecord>();
  readonly #counts = new Map<string, number>();

  /** About `expected` games will be played. */
  constructor(
    private readonly seed: string,
    private readonly expected: number,
  ) {}

  /** The game that a player's account holds under an id. */
  recordOf(player: string, id: string): GameRecord {
    const record = this.#records.get(id) ?? this.#records.get(`${player}/${id}`);
    if (!record) throw new Error(`${player} never played ${id}.`);
    return record;
  }

  /** `skew` is how far the device's calendar is from the true one. */
  play(player: string, skew: number): GameRecord {
    const index = this.games.length;
    const random = stream(this.seed, 'game', index);
    const kind = random.chance(20) ? LESSON : random.pick(KINDS);
    const count = (this.#counts.get(player) ?? 0) + 1;
    this.#counts.set(player, count);

    const isChallenge = kind !== LESSON && random.chance(25);
    const seed = isChallenge ? `deal${Math.floor(index / GAMES_ON_ONE_DEAL)}` : `fresh${index}`;
    const isMovable = random.chance(50);
    const record = kind.play(seed, random.int(0, 100), {
      // The players share half of their ids, so a game or a mark under the wrong one hits another.
      id: isMovable ? `own${index}` : `game${String(count).padStart(11, '0')}`,
      origin: isChallenge ? 'challenge' : 'fresh',
      startedAt: FIRST_DAY + index * (Math.floor((DAYS * DAY) / this.expected) + 1) + skew,
      utcOffset: 0,
    });
    this.#records.set(isMovable ? record.id : `${player}/${record.id}`, record);
    this.games.push({ player, triedBy: new Set([player]), isMovable, kind, record });
    return record;
  }
}

/** Picks the try that counts, of all that a player has spent on one deal. */
export type FirstTry = (player: string, tries: Played[]) => Played;

const earlier = (a: Played, b: Played): number => a.record.startedAt - b.record.startedAt;
const better = (a: Played, b: Played): number =>
  a.kind.compare(a.record, b.record) || earlier(a, b);

/** What each board must show: a player's best fresh game, or first try at a deal if they kept it. */
export function impliedBoards(
  games: Played[],
  firstTry: FirstTry = (_, tries) => tries.toSorted(earlier)[0],
): Map<string, Played[]> {
  const byBoard = new Map<string, Played[]>();
  for (const game of games) {
    if (game.kind.board === null) continue;
    const { origin, version, seed } = game.record;
    const board = origin === 'fresh' ? game.kind.board : `${game.kind.board}@${version}:${seed}`;
    if (!byBoard.get(board)?.push(game)) byBoard.set(board, [game]);
  }

  function rowsOf(all: Played[]): Played[] {
    const players = new Set(all.flatMap(({ player }) => player ?? []));
    const rows = [...players].flatMap((player) => {
      const own = all.filter((game) => game.player === player);
      if (all[0].record.origin === 'fresh') return own.sort(better)[0];
      const first = firstTry(
        player,
        all.filter(({ triedBy }) => triedBy.has(player)),
      );
      return own.includes(first) ? first : [];
    });
    return rows.sort(better);
  }
  return new Map([...byBoard].map(([board, all]) => [board, rowsOf(all)]));
}
