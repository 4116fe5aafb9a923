import { swapInTab } from '../storage/profiles/tab';

const IDLE_LIMIT = 10 * 60_000;

/** Whom this tab has let in. It outlasts a reload, but neither a launch nor ten idle minutes. */
export class Pass {
  profileId: string | undefined = $state();
  #usedAt = 0;

  /** `now` is the time of day, since a monotonic clock stands still while a tablet sleeps. */
  constructor(
    private readonly now: () => number = () => Date.now(),
    private readonly swap: typeof swapInTab = swapInTab,
  ) {
    const [profileId, usedAt] = swap('pass')?.split(' ') ?? [];
    [this.profileId, this.#usedAt] = [profileId || undefined, Number(usedAt)];
    this.check();
  }

  grant(profileId: string): void {
    [this.profileId, this.#usedAt] = [profileId, this.now()];
    this.swap('pass', `${profileId} ${this.#usedAt}`);
  }

  end(): void {
    this.profileId = undefined;
    this.swap('pass', '');
  }

  check(): void {
    if (this.profileId && Math.abs(this.now() - this.#usedAt) >= IDLE_LIMIT) this.end();
  }

  /** A tap that comes too late does not bring the pass back. */
  noteActivity(): void {
    this.check();
    if (this.profileId) this.grant(this.profileId);
  }
}

export const pass = new Pass();
