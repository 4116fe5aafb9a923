import type { Component, Snippet } from 'svelte';
import type {
  Deal,
  GameRecord,
  GameSummary,
  Input,
  Ms,
  Outcome,
  Round,
  Seat,
  Settings,
} from '../engine/record';
import type { Bot, Rules } from '../engine/rules';
import type { Preferences, SetPreference } from '../ui/preferences';
import type { FactMap } from '../stats/facts';
import type { Learner } from '../stats/learn/learner';

export interface ScoreText {
  /** The figure and its caption, for where they are drawn apart: "27" over "points". */
  value: string;
  unit: string;
  /** Both as one message, for use in a line of text: "27 points", or "n 3 at 85%". */
  text: string;
}

/** What lists, leaderboards and charts know of a game. Small, since Home loads all of them. */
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
  /** Whether a game was good enough to be called a best. If absent, `wasGood` decides. */
  canBeBest?(outcome: Outcome): boolean;
  /** For `wasGood`, where the stats do not count right and wrong answers. */
  countAnswers?(outcome: Outcome): Outcome['stats'];
  /** A line for the tile on Home, from today's games, newest first. There is at least one. */
  describeDay?(games: GameSummary<S>[], preferences: Preferences): string | undefined;
}

/** Guessing among three choices earns points too, so a good game has more right answers than wrong. */
export function wasGood(
  info: Pick<GameInfo, 'canBeBest' | 'countAnswers'>,
  outcome: Outcome,
): boolean {
  const {
    right = Infinity,
    wrong = 0,
    unanswered = 0,
  } = info.countAnswers?.(outcome) ?? outcome.stats;
  return info.canBeBest?.(outcome) ?? (outcome.score > 0 && right > wrong + unanswered);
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
  /** A team's, where it must be the same on every screen. */
  colour?: string;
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
  /** How fast that clock runs, if not at 1: a replay can be at 2, or stand still at 0. */
  rate?: number;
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
  /** Reads all this player's games of this game, newest first. A `$derived` call follows the player. */
  pastGames: () => Promise<GameSummary[]>;
}

export interface ReviewProps<S extends Settings> extends PreferenceProps {
  record: GameRecord<S>;
  /** The player's latest games of this game, newest first. */
  recent: GameSummary<S>[];
  /** Starts a game with other settings. Absent where a game is only looked at. */
  play?: (settings: S) => void;
  /** The Fix these key, for beside the mistakes. It draws nothing if no miss can be taught. */
  fixThese?: Snippet;
}

/** The top of a result. */
export interface Headline {
  /** The words above the figure: "Your Score:". */
  heading: string;
  /** Whether the result opens as a dialog over the board. */
  overBoard: boolean;
  /** The one large figure, where that is not the score as `info.format` gives it. */
  figure?: Omit<ScoreText, 'text'>;
}

/** A result's primary key, which Enter presses too. It starts a game, or leads to a path of the app. */
export type NextStep<S extends Settings> = { label: string } & ({ settings: S } | { path: string });

/** What a game needs to plan its own settings. */
export interface Planning {
  /** The query of the page's address. */
  query: URLSearchParams;
  /** What the current player knows, or null if the device's storage cannot be read. */
  loadLearner: () => Promise<Learner | null>;
}

export interface StartProps<S extends Settings> extends PreferenceProps {
  query: URLSearchParams;
  learner: Learner | null;
  /** The player has just opened the page, and so has asked for a game already. */
  startsAtOnce: boolean;
  play: (settings: S) => void;
}

export interface EndingProps<S extends Settings> extends ReviewProps<S>, Planning {
  play: (settings: S) => void;
  toStart: () => void;
  isEmbedded: boolean;
}

export interface DayProps<S extends Settings = Settings> extends PreferenceProps {
  /** Those of this game that the player began today, newest first. */
  games: GameSummary<S>[];
  place: 'start' | 'result';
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

/** A computer rival whose score follows from how the player is doing. */
export interface Pacer extends Participant {
  /** `earlier` are the player's latest whole games with these settings, newest first. */
  scoreAt(at: Ms, rounds: Round[], earlier: GameSummary[]): number;
}

export interface Opponents<View, I extends Input> {
  /** Computer players in the seats of the shared state, by seat. Other seats are people here. */
  seated?: Record<Seat, ComputerPlayer<View, I>>;
  /** Computer players who play their own copy. */
  racing?: ComputerPlayer<View, I>[];
  pacing?: Pacer[];
  /** Whether the player's best game runs alongside. */
  ghost?: boolean;
}

/** The larger screens that are not needed before Play works. They load right after. */
export interface LazyScreens<S extends Settings> {
  HowTo: Component;
  /** What a result keeps in view under the top five, such as what was missed. */
  Review: Component<ReviewProps<S>>;
  /** The place where the game is set. It fills the screen behind the board. */
  Backdrop?: Component;
  /** The statistics, which a result folds away under Details. */
  Details?: Component<ReviewProps<S>>;
  /** Takes the place of Play again as the primary key, unless it gives undefined. */
  nextStep?(props: ReviewProps<S>): NextStep<S> | undefined;
  /** Takes the place of the headline, the review and the keys, for a game that has no score to show. */
  Ending?: Component<EndingProps<S>>;
  /** Takes the place of the start view, for a game that has `planned`. */
  Start?: Component<StartProps<S>>;
  /** Today's training, on the start view and the result of a game that has `info.describeDay`. */
  Day?: Component<DayProps<S>>;
  /** This game's section of the settings page. */
  Preferences?: Component<PreferenceProps>;
}

/** Reads what the player knows. Where the device cannot say, there are no facts and no learner. */
export interface Knowledge {
  facts: () => Promise<FactMap>;
  learner: () => Promise<Learner | null>;
}

/** All that the host needs to run a game. */
export interface Game<
  S extends Settings = Settings,
  View = unknown,
  I extends Input = Input,
  Draft extends Settings = Settings,
> {
  info: GameInfo<S>;
  /** Every released version of its rules, oldest first. The screens must show them all. */
  versions: readonly Rules<S, unknown, I, View>[];
  /** The form's first values. The rules' schema picks from them what the chosen mode needs. */
  draft: Draft;
  /** How to play in a sentence or two, shown until the player has played once. */
  intro: string;
  /** What its start view always says above Play. */
  notice?: string;
  /** Absent where a game has nothing to choose. */
  SettingsForm?: Component<SettingsFormProps<Draft>, object, 'draft'>;
  Board: Component<BoardProps<S, View, I>>;
  lazy: () => Promise<LazyScreens<S>>;
  ending(record: GameRecord<S>): Headline;
  /**
   * A game starts without a countdown if its settings have all the values of any one of these. It
   * is data, since a page must know before the game's code has loaded.
   */
  noCountdownWith?: Settings[];
  /** The preference that is set once Play no longer opens a guide first. */
  guidePreference?: `${string}.${string}`;
  /** Whether what the rules do by themselves is drawn in the frame nearest to its time. */
  keepsToFrames?: boolean;
  /** Whether the board can use the whole of a large screen. */
  isWide?: boolean;
  /** Whether the board draws `rivals` itself. If not, the host shows their scores above it. */
  drawsRivals?: boolean;
  /** Whether the result shows the leaderboard too, which a phone has no room for beside the board. */
  endsWithLeaderboard?: boolean;
  /** Fits the settings to what this player knows, just before a game on a fresh seed. */
  tailor?(settings: S, knowledge: Knowledge, seed: string): Promise<S>;
  /**
   * Marks a game whose `Start` plans each day's settings, in place of a form and Play. One that was
   * left unfinished on an earlier day is ended as it stands.
   */
  planned?: {
    /** Whether an unfinished game with these settings is what an address with this query asks for. */
    fits(settings: S, query: URLSearchParams): boolean;
  };
  /** Whether the pause keeps the score to itself. */
  hidesScore?: boolean;
  opponents?(settings: S, draft: Draft): Opponents<View, I>;
  /** Called inside the press that starts or resumes a game, where a browser lets sound start. */
  ready?(settings: S, preferences: Preferences): boolean | Promise<boolean>;
  /**
   * Imports the game's `ui/Preflight.svelte`, which comes between Play and the game when `ready` says
   * no: a guide, or a sound check. It loads apart from `lazy`, as a new player needs it first.
   */
  preflight?: () => Promise<{ default: Component<PreflightProps<S>> }>;
}

/** The rules that a deal names. Check with `hasVersion` first if it may come from a newer app. */
export function rulesOf(game: Game, { version }: Pick<Deal, 'version'>): Rules {
  const rules = game.versions.find((each) => each.version === version);
  if (!rules) throw new Error(`${game.info.id} has no version ${version}.`);
  return rules;
}

export function hasVersion(game: Game, { version }: Pick<Deal, 'version'>): boolean {
  return game.versions.some((each) => each.version === version);
}

/** These know every setting and category, so they read forms. They never play an older deal. */
export function newestRules({ versions }: Game): Rules {
  return versions[versions.length - 1];
}

export function hasCountdown(
  { noCountdownWith = [] }: Pick<Game, 'noCountdownWith'>,
  settings: Settings,
): boolean {
  return !noCountdownWith.some((values) =>
    Object.entries(values).every(([field, value]) => settings[field] === value),
  );
}
