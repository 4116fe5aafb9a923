import type { Ms } from '../../engine/record';
import type { Game } from '../../games/game';

/** What a page's HTML tells its inline script of the game. */
export type GameOutline = Pick<Game, 'draft' | 'noCountdownWith' | 'guidePreference'> & {
  id: string;
};

/** A press on Play that came before the host could start a game. */
export interface EarlyPress {
  /** When its countdown began, on the monotonic clock. Absent if it showed none. */
  countdownFrom?: Ms;
}

/** What the inline script leaves for the host, until `close`. */
export interface EarlyPlay {
  /** The device had no profile when the page opened, and so has no paused game and no gate. */
  readonly isFirstVisit: boolean;
  /** Absent again if the player has changed their mind, or left the tab. */
  press?: EarlyPress;
  /** Made inside the press, which is the only place where every browser lets sound start. */
  audio?: AudioContext;
  /** The scripts are here, so nothing that fails from now on is a failure to load them. */
  noteArrival(): void;
  /** Uncovers the page, and leaves Play to the host. */
  close(): void;
}

declare global {
  interface Window {
    earlyPlay?: EarlyPlay;
  }
}
