import type { Random } from '../../lib/engine/random';
import { deleteGame, moveGame, type Undo } from '../../lib/storage/removal';
import { impliedBoards, type History, type Played } from './history';
import { PLAYERS } from './players';
import type { Tablet } from './tablet';

const RECENT_GAMES = 30;
/** Games are tried in turn, until one is found that the device has heard the latest of. */
const TRIES = 8;

export interface Tally {
  deleted: number;
  moved: number;
  undone: number;
  /** By a second device, which had not heard of the first. */
  repeated: number;
}

/** The latest thing that a player did to a game. A null `to` is a deletion. */
interface Correction {
  game: Played;
  tablet: Tablet;
  from: string;
  to: string | null;
  /** Of the game's mark under `from`, before this. */
  revision: number;
  /** Whether `to` had spent a try on this game before. */
  wasSpent: boolean;
  undo: Undo;
}

/** Players pressing "Not my game", and Undo. The history is told what they meant. */
export class Corrections {
  readonly tally: Tally = { deleted: 0, moved: 0, undone: 0, repeated: 0 };
  readonly #latest = new Map<Played, Correction>();
  readonly #revisions = new Map<Played, number>();

  constructor(private readonly history: History) {}

  async make(tablets: Tablet[], random: Random): Promise<void> {
    const tablet = random.pick(tablets);
    const game = await this.#choose(tablet, random);
    if (game) await this.#correct(tablet, game, game.isMovable && random.chance(70), random);

    const earlier = [...this.#latest.values()].slice(-5);
    if (earlier.length === 0) return;
    if (random.chance(30)) await this.#repeat(random.pick(tablets), random.pick(earlier));
    if (random.chance(35)) await this.#undo(random.pick(earlier));
  }

  /** Most games are on no board, so those that are, and those corrected before, are favoured. */
  async #choose(tablet: Tablet, random: Random): Promise<Played | undefined> {
    const { games } = this.history;
    const boards = [...impliedBoards(games).values()].filter((rows) => rows.length > 0);
    const pools = [
      games.slice(-RECENT_GAMES),
      boards.filter(([{ record }]) => record.origin === 'fresh').flat(),
      boards.slice(-6).flat(),
      [...this.#revisions.keys()].slice(-RECENT_GAMES),
    ].filter((pool) => pool.length > 0);
    for (let tries = 0; tries < TRIES; tries++) {
      const game = random.pick(random.pick(pools));
      const revision = game.player && (await tablet.revisionOf(game.player, game.record.id));
      if (revision === (this.#revisions.get(game) ?? 0)) return game;
    }
  }

  async #correct(tablet: Tablet, game: Played, isMove: boolean, random: Random): Promise<void> {
    const from = game.player as string;
    const to = isMove ? random.pick(PLAYERS.filter((player) => player !== from)) : null;
    const undo = await apply(tablet, game, from, to);
    if (!undo) return;
    const [revision, wasSpent] = [this.#revisions.get(game) ?? 0, game.triedBy.has(to ?? from)];
    this.#latest.delete(game);
    this.#latest.set(game, { game, tablet, from, to, revision, wasSpent, undo });
    await this.#file(game, to, tablet);
    this.tally[isMove ? 'moved' : 'deleted'] += 1;
  }

  async #repeat(tablet: Tablet, { game, from, to, revision }: Correction): Promise<void> {
    if ((await tablet.revisionOf(from, game.record.id)) !== revision) return;
    if (await apply(tablet, game, from, to)) this.tally.repeated += 1;
  }

  async #undo({ game, tablet, from, to, wasSpent, undo }: Correction): Promise<void> {
    await undo();
    if (to && !wasSpent) game.triedBy.delete(to);
    this.#latest.delete(game);
    await this.#file(game, from, tablet);
    this.tally.undone += 1;
  }

  async #file(game: Played, player: string | null, tablet: Tablet): Promise<void> {
    game.player = player;
    if (!player) return;
    game.triedBy.add(player);
    this.#revisions.set(game, (await tablet.revisionOf(player, game.record.id)) ?? NaN);
  }
}

/** Gives nothing if the device has no profile for one of the two players. */
async function apply(
  tablet: Tablet,
  { record }: Played,
  from: string,
  to: string | null,
): Promise<Undo | undefined> {
  const { db } = tablet.device;
  const [source, target] = [await tablet.profileOf(from), to && (await tablet.profileOf(to))];
  if (!source || target === undefined) return undefined;
  const outcome = await (target
    ? moveGame(db, source, target, record.id)
    : deleteGame(db, source, record.id));
  if (typeof outcome === 'string') throw new Error(`${record.id} was not corrected: ${outcome}.`);
  return outcome;
}
