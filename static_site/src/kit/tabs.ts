/** Messages between the browser's tabs. */

/** Gives the function that tells the other tabs. It does nothing where the browser forbids that. */
export function linkTabs<T = void>(topic: string, hear: (news: T) => void): (news: T) => void {
  try {
    const channel = new BroadcastChannel(`arcade.${topic}`);
    channel.onmessage = ({ data }) => hear(data);
    return (news) => channel.postMessage(news);
  } catch {
    return () => {}; // Firefox, with cookies blocked
  }
}
