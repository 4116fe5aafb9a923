import { randomId } from '../../engine/new-log';
import type { GameLog, GameRecord } from '../../engine/record';
import type { Repositories } from '../../storage/device-storage';
import type { Conflict, UnfinishedGame } from '../../storage/unfinished';
import { isUpToDate } from '../../storage/up-to-date';
import type { HostDependencies } from './dependencies';

/** Stores one session of a game, under the player who began it, unless another tab has taken over. */
export class Autosave {
  readonly #writer = randomId();
  #wasStored: boolean;

  constructor(
    private readonly dependencies: Pick<HostDependencies, 'storage' | 'saver'>,
    readonly profileId: string,
    private readonly opened: UnfinishedGame,
    isStored = false,
  ) {
    this.#wasStored = isStored;
  }

  /** Who the game is filed under: `profileId`, unless that profile has been removed. */
  get ownerId(): string {
    return this.dependencies.saver.ownerFor(this.profileId);
  }

  saveProgress(log: GameLog): Promise<Conflict | null | undefined> {
    const game = { log, source: this.opened.source, writer: this.#writer };
    return this.dependencies.storage.attempt(({ saveProgress }) =>
      saveProgress(this.ownerId, game, this.opened.log),
    );
  }

  /** Without a conflict, it tells whether the game was saved in time. */
  saveResult(log: GameLog, record: GameRecord): Promise<Conflict | boolean> {
    const { saver } = this.dependencies;
    return saver.withTimeout(
      this.saveProgress(log).then(
        async (conflict) => conflict ?? saver.save(this.profileId, record),
      ),
    );
  }

  async abandon(log: GameLog): Promise<void> {
    if (await this.saveProgress(log)) return;
    await this.dependencies.storage.attempt(({ abandon }) => abandon(this.ownerId, log));
  }

  /** What another tab did to the game, given the player's unfinished games. */
  async changeElsewhere(
    { hasEnded }: Repositories,
    games: UnfinishedGame[],
  ): Promise<UnfinishedGame | 'ended' | undefined> {
    const { log } = this.opened;
    const stored = games.find((game) => game.log.id === log.id);
    if (stored) {
      this.#wasStored = true;
      return isUpToDate(stored, log, this.#writer) ? undefined : stored;
    }
    // A game that was left with no input leaves no record.
    const isOver = this.#wasStored || (await hasEnded(this.profileId, log.id));
    return isOver ? 'ended' : undefined;
  }
}
