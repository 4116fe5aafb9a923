export const LIVES = 3;
export const POINTS = 10;
