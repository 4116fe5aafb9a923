import type { Component, Snippet } from 'svelte';
import type { GameRecord, GameSummary, Input, Ms, Outcome, Seat, Settings } from '../engine/record';
import type { Bot, Rules } from '../engine/rules';
import type { Preferences, SetPreference } from '../ui/preferences';
import type { FactMap } from './arithmetic/facts';

/** A figure as a list shows it: "27" "points", or "n 3" "at 85%". */
export interface ScoreText {
  value: string;
  unit: string;
}

/** What lists, boards and charts know of a game. Small, since Home loads all of them. */
export interface GameInfo<S extends Settings = Settings> {
  id: string;
  title: string;
  tagline: string;
  picture: string;
  colour: string;
  /** Its place on Home. */
  position: number;
  /** The `board` of each category that has one. The first is the default. */
  boards: { id: string; label: string }[];
  /** A few words for these settings: "Time bonus, easy". */
  describe(settings: S): string;
  format(outcome: Outcome): ScoreText;
}

export interface Participant {
  name: string;
  /** A picture's URL. */
  picture: string;
}

/** Someone who plays their own copy of the game at the same time. */
export interface Rival extends Participant {
  id: string;
  kind: 'computer' | 'ghost' | 'person';
  score: number;
}

export type Phase = 'countdown' | 'playing' | 'paused' | 'over';

/** A board takes a view and sends inputs. It cannot tell solo play from a room or a replay. */
export interface BoardProps<S extends Settings, View, I extends Input> {
  view: View;
  settings: S;
  /** While it is `countdown`, a board must not show what a player could start on. */
  phase: Phase;
  /** Game time, refreshed ten times a second and at every change. Negative in the countdown. */
  now: Ms;
  /** Game time at this instant, for scheduling sound. */
  clock: () => Ms;
  /** The seats played on this device. None while a game is only watched. */
  seats: Seat[];
  /** Who sits in each seat of the state. */
  players: Participant[];
  rivals: Rival[];
  preferences: Preferences;
  /** `seat` is the first of `seats` unless given. */
  send: (input: I, seat?: Seat) => void;
  /** Absent where the game cannot be paused. */
  pause?: () => void;
  /** Leaves this game for a new one with the same settings. Absent where that is not allowed. */
  restart?: () => void;
  /** The host's button, for the middle of the top row. */
  menu: Snippet;
  /** The line that says who is playing, for a board that wants it. */
  playerLine?: Snippet;
}

export interface PreferenceProps {
  preferences: Preferences;
  setPreference: SetPreference;
}

export interface SettingsFormProps<Draft extends Settings> extends PreferenceProps {
  /** Bindable. It has the fields of every mode, so that switching modes loses nothing. */
  draft: Draft;
  /** A sentence for each field that the rules refuse. */
  errors: Partial<Record<string, string>>;
}

export interface ReviewProps<S extends Settings> extends PreferenceProps {
  record: GameRecord<S>;
  /** The player's latest games of this game, newest first. */
  recent: GameSummary<S>[];
  /** Starts a game with other settings. Absent where a game is only looked at. */
  play?: (settings: S) => void;
}

export interface PreflightProps<S extends Settings> extends PreferenceProps {
  settings: S;
  /** Starts the game, perhaps with other settings. */
  proceed: (settings: S) => void;
  cancel: () => void;
}

export interface ComputerPlayer<View, I extends Input> extends Participant {
  bot: Bot<View, I>;
}

export interface Company<View, I extends Input> {
  /** Computer players in the seats of the shared state, by seat. Other seats are people here. */
  seated?: Record<Seat, ComputerPlayer<View, I>>;
  /** Computer players who play their own copy. */
  racing?: ComputerPlayer<View, I>[];
  /** Whether the player's best game runs alongside. */
  ghost?: boolean;
}

/** What is not needed before Play works, and loads right after. */
export interface LaterScreens<S extends Settings> {
  HowTo: Component;
  Review: Component<ReviewProps<S>>;
  /** Shown between Play and the game when `ready` says no: a guide, or a sound check. */
  Preflight?: Component<PreflightProps<S>>;
  /** This game's section of the settings page. */
  Preferences?: Component<PreferenceProps>;
}

/** All that the host needs to run a game. */
export interface Game<
  S extends Settings = Settings,
  View = unknown,
  I extends Input = Input,
  Draft extends Settings = Settings,
> {
  info: GameInfo<S>;
  rules: Rules<S, unknown, I, View>;
  /** The form's first values. `rules.settings` picks from them what the chosen mode needs. */
  draft: Draft;
  /** How to play in a sentence or two, shown until the player has played once. */
  intro: string;
  SettingsForm: Component<SettingsFormProps<Draft>, object, 'draft'>;
  Board: Component<BoardProps<S, View, I>>;
  later: () => Promise<LaterScreens<S>>;
  /** The words above the score, and whether the result opens as a dialog over the board. */
  ending(record: GameRecord<S>): { heading: string; overBoard: boolean };
  hasCountdown(settings: S): boolean;
  /** Whether the board draws `rivals` itself. If not, the host shows their scores above it. */
  drawsRivals?: boolean;
  /** Whether the result shows the leaderboard too, which a phone has no room for beside the board. */
  endsWithLeaderboard?: boolean;
  /** Fits the settings to what this player knows, just before a game on a fresh seed. */
  tailor?(settings: S, facts: FactMap, seed: string): S;
  company?(settings: S, draft: Draft): Company<View, I>;
  /** Called inside the press that starts or resumes a game, where a browser lets sound start. */
  ready?(settings: S, preferences: Preferences): boolean | Promise<boolean>;
}
