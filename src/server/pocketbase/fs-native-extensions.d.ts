declare module 'fs-native-extensions' {
  /** False while another handle has the lock. */
  export function tryLock(fd: number): boolean;
}
