import type { Clock } from '../../engine/clock';
import type { AdminSettings } from '../../protocol/server-info';
import type { DeviceStorage } from '../../storage/device-storage';
import type { Profile } from '../../storage/profiles/profile';
import type { Preferences, SetPreference } from '../../ui/preferences';
import type { GameSaver } from './game-saver';

export interface CurrentPlayer {
  readonly id: string;
  readonly profile: Profile;
  /** Every profile on the device. */
  readonly profiles: Profile[];
  readonly preferences: Preferences;
  setPreference: SetPreference;
}

/** All that a host reaches outside itself. `browser.ts` has the real ones. */
export interface HostDependencies {
  player: CurrentPlayer;
  storage: DeviceStorage;
  saver: GameSaver;
  clock: Clock;
  /** Called inside a press, where a browser lets sound start. */
  wakeAudio(): void;
  /** The values that an admin set, as last heard from the server. */
  adminSettings(): AdminSettings | null;
}
