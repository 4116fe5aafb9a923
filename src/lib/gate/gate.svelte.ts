import type { Locks } from '../storage/profiles/locks';
import type { Profile } from '../storage/profiles/profile';
import type { Pass } from './pass.svelte';

/** Whose secret is being asked for. */
export interface Question {
  kind: 'pictures' | 'pin';
  /** A pupil's account for pictures, and a profile for a PIN. */
  id: string;
  name: string;
  avatar: string;
  /** Done in place of switching to the profile. */
  action?: () => void;
}

interface Dependencies {
  pass: Pass;
  player: { profile: Profile };
  switchTo: (profile: Profile) => void;
}

/** Decides when the screen is covered, and what must be shown before a profile opens. */
export class Gate {
  locks: Locks = $state.raw({ pins: [] });
  question: Question | undefined = $state.raw();
  /** The player has asked for the tiles, and may close them again. */
  isChoosing: boolean = $state(false);

  constructor(private readonly dependencies: Dependencies) {}

  /** Whether nobody may play until someone has said who they are. */
  get mustAsk(): boolean {
    const { pass, player } = this.dependencies;
    const { profile } = player;
    if (this.locks.device === undefined && !this.hasPin(profile)) return false;
    return pass.profileId !== profile.id || this.#hasLeft(profile);
  }

  get isOpen(): boolean {
    return this.mustAsk || this.isChoosing || this.question !== undefined;
  }

  /** A PIN guards a login, so it has no job once that is gone. */
  hasPin({ id, loggedIn }: Profile): boolean {
    return loggedIn === true && this.locks.pins.includes(id);
  }

  /** Tells whether the way into `profile` must wait for a secret, and if so asks for it. */
  holds(profile: Profile, action?: () => void): boolean {
    const { pass } = this.dependencies;
    pass.check();
    if (pass.profileId === profile.id && !this.#hasLeft(profile)) return false;
    const { id, name, avatar, accountId, alias } = profile;
    if (this.locks.device && alias !== undefined) {
      const tile = this.locks.device.pupils.find((pupil) => pupil.id === accountId);
      if (tile) this.question = { kind: 'pictures', ...tile, action };
      else this.isChoosing = true;
      return true;
    }
    if (this.hasPin(profile)) {
      this.question = { kind: 'pin', id, name, avatar, action };
      return true;
    }
    if (!action) pass.grant(id);
    return false;
  }

  choosePupil(tile: Pick<Question, 'id' | 'name' | 'avatar'>): void {
    const isPlaying = !this.mustAsk && this.dependencies.player.profile.accountId === tile.id;
    if (isPlaying) this.close();
    else this.question = { kind: 'pictures', ...tile };
  }

  choose(profile: Profile): void {
    if (!this.holds(profile)) this.admit(profile);
  }

  /** Call once the profile's secret has been shown, or if it has none. */
  admit(profile: Profile): void {
    const action = this.question?.action;
    this.close();
    if (action) return action();
    this.dependencies.pass.grant(profile.id);
    this.dependencies.switchTo(profile);
  }

  close(): void {
    [this.question, this.isChoosing] = [undefined, false];
  }

  /** A pupil who has no tile here has no way in, nor has a leader whom the device logged out. */
  #hasLeft({ alias, accountId, loggedIn }: Profile): boolean {
    const { device } = this.locks;
    if (!device) return false;
    if (loggedIn === false) return true;
    return alias !== undefined && !device.pupils.some(({ id }) => id === accountId);
  }
}
