import urls from 'virtual:avatars';

/** An avatar from a newer version shows as the fox. */
export function avatarUrl(avatar: string | undefined): string {
  return avatar && Object.hasOwn(urls, avatar) ? urls[avatar] : urls.fox;
}
