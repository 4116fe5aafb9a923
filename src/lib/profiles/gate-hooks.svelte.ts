import type { Profile } from '../storage/profiles/profile';

interface GateHooks {
  /** Tells whether a secret is asked for first. `action`, or else a switch, follows a right one. */
  holds?: (profile: Profile, action?: () => void) => boolean;
  /** Set on a group device alone, as is `endTurn`. */
  showTiles?: () => void;
  endTurn?: () => void;
}

/** Filled in by `gate`, which only a group device or one with a PIN loads. */
export const gateHooks: GateHooks = $state({});
