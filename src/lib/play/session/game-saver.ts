import type { Clock } from '../../engine/clock';
import type { GameRecord, Ms } from '../../engine/record';
import type { DeviceStorage } from '../../storage/device-storage';
import type { CurrentPlayer } from './dependencies';

/** A database that hangs must not hold the result back for ever. */
const SAVE_TIMEOUT: Ms = 4000;

interface Dependencies {
  player: Pick<CurrentPlayer, 'id' | 'profiles'>;
  storage: DeviceStorage;
  clock: Clock;
  page: {
    /** Asks the browser not to evict what is stored. */
    askToPersist(): void;
    /** A function that is given twice is still called once. */
    onVisibilityChange(call: () => void): void;
  };
}

/** Saves games that have ended. One that the database refuses is tried again while the tab lives. */
export class GameSaver {
  readonly #unsaved: { profileId: string; record: GameRecord }[] = [];

  constructor(private readonly dependencies: Dependencies) {}

  /** Another tab may have removed the profile in mid-game. The game then goes to who is playing now. */
  ownerFor(profileId: string): string {
    const { player } = this.dependencies;
    return player.profiles.some(({ id }) => id === profileId) ? profileId : player.id;
  }

  /** Tells whether the game was saved in time. */
  save = (profileId: string, record: GameRecord): Promise<boolean> =>
    this.withTimeout(this.#save(profileId, record));

  /** Gives false if `saving` takes too long. It goes on all the same. */
  withTimeout<T>(saving: Promise<T>): Promise<T | false> {
    return new Promise((resolve) => {
      const cancel = this.dependencies.clock.after(SAVE_TIMEOUT, () => resolve(false));
      void saving.then(resolve).finally(cancel);
    });
  }

  async #save(profileId: string, record: GameRecord): Promise<boolean> {
    const { page } = this.dependencies;
    this.#unsaved.push({ profileId, record });
    await this.#flush();
    const isSaved = !this.#unsaved.some((entry) => entry.record === record);
    if (isSaved) page.askToPersist();
    else page.onVisibilityChange(this.#flush);
    return isSaved;
  }

  #flush = async (): Promise<void> => {
    const { storage } = this.dependencies;
    for (const { profileId, record } of this.#unsaved.splice(0)) {
      const row = await storage.attempt(({ saveGame }) =>
        saveGame(this.ownerFor(profileId), record),
      );
      if (!row) this.#unsaved.push({ profileId, record });
    }
    if (this.#unsaved.length === 0) storage.errors.cannotSave = false;
  };
}
