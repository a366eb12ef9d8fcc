import { EMOTES, type Emote, type Live } from "../live.ts";

export function EmoteButtons({ live, room }: { live: Live; room: string }) {
  return (
    <fieldset aria-label="Emotes" className="grid min-w-0 grid-cols-3 gap-1.5 sm:grid-cols-6">
      {(Object.keys(EMOTES) as Emote[]).map((emote) => (
        <button
          key={emote}
          type="button"
          className="button min-h-9 px-0 text-sm"
          disabled={!live.connected}
          onClick={() => live.say({ say: "emote", room, emote })}
        >
          {EMOTES[emote]}
        </button>
      ))}
    </fieldset>
  );
}

/** What has just been said, and whether the line is down. */
export function Chatter({ live, className = "" }: { live: Live; className?: string }) {
  return (
    <div
      role="status"
      className={`pointer-events-none flex min-h-7 flex-wrap justify-center gap-1.5 text-sm ${className}`}
    >
      {!live.connected && (
        <span className="rounded-full bg-night px-3 py-0.5 text-gold">Connecting…</span>
      )}
      {live.emotes.map(({ name, emote, key }) => (
        <span
          key={key}
          className="animate-pop rounded-full border border-cyan bg-night px-3 py-0.5"
        >
          <bdi>{name}</bdi>: <b>{EMOTES[emote]}</b>
        </span>
      ))}
    </div>
  );
}
