import { useEffect, useState } from "react";
import { useMusic } from "../../../kit/music.ts";
import { Glyph } from "../../../kit/ui/Glyph.tsx";
import { type Siege, timesTaken } from "../rules/siege/state.ts";
import { BOSS_EVERY, type Kind, WAVE_OPENS_TICKS } from "../rules/siege/tuning.ts";
import { TICKS_PER_SECOND } from "../rules/tuning.ts";
import type { SiegeSession } from "../sessions/siege.ts";
import { useStage } from "../ui/useStage.ts";
import { BRIEFINGS, CARDS } from "./lore.ts";
import { SiegeScene } from "./render/scene.ts";
import { SHIPS } from "./render/ships.ts";
import { SONGS, soundOf } from "./sound.ts";
import { UpgradeChoice } from "./UpgradeChoice.tsx";
import "./siege.css";

const BRIEFING_TICKS = 7 * TICKS_PER_SECOND;

function songOf({ wave }: Siege) {
  if (wave % BOSS_EVERY === 0) return SONGS.boss;
  return wave > BOSS_EVERY ? SONGS.lastStand : wave > 2 ? SONGS.battle : SONGS.opening;
}

export function SiegeStage({ session }: { session: SiegeSession }) {
  const { run, phase } = session;
  const playing = phase === "playing";
  const canvas = useStage(
    session,
    (element) => new SiegeScene(element, run),
    (event) => soundOf(event, run),
  );
  useMusic(playing ? songOf(run) : null);
  const { briefing, waveOpenedAt } = useNews(session);
  const boss = run.wave % BOSS_EVERY === 0;
  const opening = playing && !run.offer.length && run.tick < waveOpenedAt + WAVE_OPENS_TICKS;
  const [name, advice] = (briefing && run.tick < briefing.until && BRIEFINGS[briefing.kind]) || [];

  return (
    <>
      <canvas ref={canvas} className="absolute size-full" />
      <ul aria-label="Enemies" translate="no" className="sr-only">
        {playing &&
          run.enemies.map(({ id, kind, text, warden }) => (
            <li
              key={id}
              data-kind={kind}
              aria-description={warden ? "shielded" : kind}
              data-shielded={warden > 0}
            >
              {text}
            </li>
          ))}
      </ul>
      <div role="status" className="pointer-events-none absolute inset-0">
        {opening && (
          <p className="siege-banner" data-boss={boss}>
            <span className="typer-shout">{boss ? "Warning" : `Wave ${run.wave}`}</span>
            {boss && <span className="caption text-ink">The Overmind is here</span>}
          </p>
        )}
        {playing && briefing && name && !run.offer.length && (
          <p
            key={name}
            className="siege-briefing"
            style={{ borderColor: SHIPS[briefing.kind].color }}
          >
            <b style={{ color: SHIPS[briefing.kind].color }}>{name}</b> {advice}
          </p>
        )}
      </div>
      <Arsenal run={run} />
      {playing && run.offer.length > 0 && <UpgradeChoice session={session} />}
    </>
  );
}

function useNews(session: SiegeSession) {
  const [briefing, setBriefing] = useState<{ kind: Kind; until: number } | null>(null);
  const [waveOpenedAt, setWaveOpenedAt] = useState(0);
  useEffect(() => {
    const met = new Set<Kind>();
    return session.listen((event) => {
      if (event.kind === "wave") setWaveOpenedAt(session.run.tick);
      if (event.kind !== "spawn" || met.has(event.enemy.kind) || !BRIEFINGS[event.enemy.kind])
        return;
      met.add(event.enemy.kind);
      setBriefing({ kind: event.enemy.kind, until: session.run.tick + BRIEFING_TICKS });
    });
  }, [session]);
  return { briefing, waveOpenedAt };
}

/** The upgrades that are at work. */
function Arsenal({ run }: { run: Siege }) {
  const held = [...new Set(run.upgrades)]
    .map((id) => ({ id, count: id === "pulse" ? run.pulses : timesTaken(run, id) }))
    .filter(({ id, count }) => count && id !== "repair");
  return (
    <ul aria-label="Upgrades" className="siege-arsenal">
      {held.map(({ id, count }) => (
        <li key={id} title={CARDS[id].name} style={{ color: CARDS[id].color }}>
          <Glyph path={CARDS[id].icon} className="size-[1.7em]" />
          <span className="sr-only">{CARDS[id].name}</span>
          {count > 1 && count}
        </li>
      ))}
    </ul>
  );
}
