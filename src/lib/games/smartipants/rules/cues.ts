/** `side` is positional audio: left, centre or right. */
export const CUES = ['position', 'colour', 'image', 'audio', 'side'] as const;
export type Cue = (typeof CUES)[number];

/** The numbered squares of a game with several positions at once. */
export const SQUARES = ['square1', 'square2', 'square3', 'square4'] as const;
export type Square = (typeof SQUARES)[number];

/** What matches on its own, and has a key of its own. */
export type Track = Cue | Square;

export function isSquare(track: Track): track is Square {
  return track.startsWith('square');
}

export function isHeard(track: Track): boolean {
  return track === 'audio' || track === 'side';
}

/** The same set, with something to see in place of each sound, as far as there is any left. */
export function silentCues(cues: Cue[]): Cue[] {
  const seen = CUES.filter((cue) => !isHeard(cue));
  const added = seen.filter((cue) => !cues.includes(cue)).slice(0, cues.filter(isHeard).length);
  return seen.filter((cue) => cues.includes(cue) || added.includes(cue));
}

/** Every set of one to five cues, the smaller first. */
export function cueSets(): Cue[][] {
  const all = CUES.reduce<Cue[][]>(
    (sets, cue) => sets.flatMap((set) => [[...set, cue], set]),
    [[]],
  );
  return all.filter((set) => set.length > 0).sort((a, b) => a.length - b.length);
}

export function boardOf(cues: Cue[], variable: boolean): string {
  return `${cues.join('-')}-${variable ? 'variable' : 'fixed'}`;
}
