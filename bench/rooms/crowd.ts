import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/lib/engine/random';
import { RACE_LENGTH } from '../../src/lib/games/math-race/rules/v1';
import { createRoom } from '../../src/lib/protocol/rooms';
import { post } from '../../src/testing/rooms-client';
import { Player } from './player';

export const ROOM_SIZE = 30;
export const ANSWER_EVERY = 2000;
/** A whole race, but for one answer that could arrive after its end. */
export const ANSWERS = Number(process.env.ANSWERS ?? RACE_LENGTH / ANSWER_EVERY - 1);

export interface Waits {
  /** From each answer to its player's next problem. */
  answers: number[];
  /** From each answer until one rival, the room's creator, has heard the new score. */
  scores: number[];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Rooms full of players, on one server. */
export class Crowd {
  readonly #rooms: Player[][] = [];

  get #players(): Player[] {
    return this.#rooms.flat();
  }

  async gather(url: string, rooms: number): Promise<void> {
    for (const room of range(1, rooms)) {
      const players = range(1, ROOM_SIZE).map((seat) => new Player(`Player ${room}-${seat}`));
      const { body } = await post(url, createRoom.path, players[0].credentials);
      if (typeof body.roomId !== 'string') throw new Error(String(body.error));
      this.#rooms.push(players);
      await Promise.all(players.map((player) => player.join(url, body.roomId as string)));
    }
  }

  async start(): Promise<void> {
    for (const [creator] of this.#rooms) creator.send('start-game');
    await Promise.all(this.#players.map((player) => player.untilFirstProblem()));
  }

  /** Everyone answers at a steady pace, and each room's answers are spread evenly over it. */
  async race(): Promise<Waits> {
    const waits: Waits = { answers: [], scores: [] };
    for (const [creator, ...rivals] of this.#rooms) {
      creator.onScore = ({ username, solvedCount }) => {
        const rival = rivals.find((player) => player.username === username);
        if (rival) waits.scores.push(performance.now() - rival.sentAt[solvedCount - 1]);
      };
    }
    const inTurn = range(0, ROOM_SIZE - 1).flatMap((seat) => this.#rooms.map((room) => room[seat]));
    const startedAt = performance.now();
    const racing = inTurn.map(async (player, place) => {
      for (let given = 0; given < ANSWERS && !player.ending; given++) {
        const due = startedAt + ANSWER_EVERY * (given + place / inTurn.length);
        await sleep(Math.max(0, due - performance.now()));
        waits.answers.push(await player.answer());
      }
    });
    await Promise.all(racing);
    return waits;
  }

  /** Ends every game. Gives the answers that no result counts, and the scores that were not heard. */
  async finish(): Promise<{ lost: number; unheard: number }> {
    for (const [creator] of this.#rooms) creator.send('end-game');
    await Promise.all(this.#players.map((player) => player.untilOver()));
    const lost = this.#players.map(({ ending, username, sentAt }) => {
      const own = ending?.players.find((player) => player.username === username);
      return Math.abs(sentAt.length - (own?.solvedCount ?? 0));
    });
    const unheard = this.#rooms.flatMap((room) => {
      const answers = sum(room.map(({ sentAt }) => sentAt.length));
      return room.map(({ scoresHeard }) => Math.abs(answers - scoresHeard));
    });
    return { lost: sum(lost), unheard: sum(unheard) };
  }

  leave(): void {
    for (const player of this.#players) player.leave();
  }
}
