import robot from 'virtual:picture/robot';
import rocket from 'virtual:picture/rocket';
import turtle from 'virtual:picture/turtle';
import { t } from '../../../locales/text';
import type { Opponents } from '../../game';
import { raceBot } from '../rules/bot';
import type { RaceInput, RaceView } from '../rules/v1';
import type { LongRaceSettings } from '../rules/v3';
import type { Draft } from './draft';
import { pacedScore } from './pace';

const ACCURACY = 92;
const COMPUTERS = [
  { speed: 'slow', name: () => t('Turtle'), picture: turtle, pace: 7000, share: 0.6, lag: 2900 },
  { speed: 'steady', name: () => t('Robot'), picture: robot, pace: 3800, share: 0.85, lag: 2000 },
  { speed: 'fast', name: () => t('Rocket'), picture: rocket, pace: 2000, share: 1, lag: 1100 },
];
/** Harder problems slow a computer down as they do a person. */
const SLOWDOWN = { easy: 0.8, medium: 1.1, hard: 2.2, custom: 0.9, facts: 0.9, ranges: 1.5 };

export function opponentsFor(
  { level }: LongRaceSettings,
  { rival }: Draft,
): Opponents<RaceView, RaceInput> {
  if (level === 'sprint') return {};
  if (rival === 'ghost') return { ghost: true };
  if (rival === 'computers') {
    return {
      pacing: COMPUTERS.map((computer) => ({
        name: computer.name(),
        picture: computer.picture,
        scoreAt: (at, rounds, earlier) => pacedScore(computer, at, rounds, earlier),
      })),
    };
  }
  const chosen = COMPUTERS.filter(({ speed }) => speed === rival);
  return {
    racing: (chosen.length > 0 ? chosen : COMPUTERS).map(({ name, picture, pace }) => ({
      name: name(),
      picture,
      bot: raceBot(pace * SLOWDOWN[level], ACCURACY),
    })),
  };
}
