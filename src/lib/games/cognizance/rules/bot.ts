import type { Ms } from '../../../engine/record';
import type { Bot } from '../../../engine/rules';
import type { CognizanceView } from './v1';

/** Never forgets a card. `pace` is under 900 ms, so that it sees a miss before it turns back. */
export function memoryBot(pace: Ms): Bot<CognizanceView, number> {
  const known = new Map<number, number>();

  function choose({ cards, faceUp }: CognizanceView): number | undefined {
    const open = [...cards.keys()].filter((card) => !cards[card].matched);
    const twinOf = (card: number): number | undefined =>
      open.find(
        (other) => other !== card && known.has(card) && known.get(other) === known.get(card),
      );
    const unseen = open.find((card) => !known.has(card));
    if (faceUp.length === 1) return twinOf(faceUp[0]) ?? unseen;
    return open.find((card) => !faceUp.includes(card) && twinOf(card) !== undefined) ?? unseen;
  }

  return (view) => {
    view.cards.forEach(({ picture }, card) => picture !== null && known.set(card, picture));
    return { input: choose(view) ?? null, rest: pace };
  };
}
