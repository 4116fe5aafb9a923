export interface Lane<Racer> {
  racer: Racer;
  /** Equal scores share a place. */
  place: number;
}

/**
 * The racers who get a lane. While all fit, they keep their order, so that nothing jumps.
 * In a crowd they are ranked: the leader, then `you` among your nearest rivals.
 */
export function lanesFor<Racer extends { score: number }>(
  racers: Racer[],
  most: number,
  you?: Racer,
): Lane<Racer>[] {
  const all = racers.map((racer) => ({
    racer,
    place: 1 + racers.filter(({ score }) => score > racer.score).length,
  }));
  if (all.length <= most) return all;
  const [leader, ...rest] = all.sort((a, b) => a.place - b.place);
  const yours = rest.findIndex(({ racer }) => racer === you);
  const first = Math.max(0, Math.min(yours - Math.floor((most - 1) / 2), all.length - most));
  return [leader, ...rest.slice(first, first + most - 1)];
}

/** The road that each second to come adds, in points. */
const ROAD_A_SECOND = 3;

/** From 0 at the start to 1 at the finish line, which the leader reaches as the time runs out. */
export function shareOfRoad(score: number, topScore: number, secondsLeft: number): number {
  return score / Math.max(1, topScore + ROAD_A_SECOND * secondsLeft);
}
