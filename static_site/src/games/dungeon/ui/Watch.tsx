import { useMemo, useState } from "react";
import { Replayed } from "../../../kit/replays/Replayed.tsx";
import { Theatre } from "../../../kit/replays/Theatre.tsx";
import { fetchReplay, type Replay, scoreOf } from "../api.ts";
import { sceneDuring } from "../playback.ts";
import { Vitals } from "./HeroSheet.tsx";
import { Log } from "./Log.tsx";
import { RoomView } from "./RoomView.tsx";
import { Trail } from "./Trail.tsx";

const EVENTS_PER_SECOND = 1.4;

export function Watch({ id }: { id: string }) {
  return (
    <Replayed id={id} from={fetchReplay}>
      {(replay) => <Showing replay={replay} />}
    </Replayed>
  );
}

/** Each event with the picture that goes with it. No rules are run, so none can be outdated. */
function beatsOf({ frames }: Replay) {
  return frames.flatMap(({ events, scene }, move) =>
    events.map((event, index) => {
      const before = frames[move - 1]?.scene ?? scene;
      const last = index === events.length - 1;
      return {
        event,
        scene: last ? scene : sceneDuring(before, scene, events.slice(0, index + 1)),
      };
    }),
  );
}

function Showing({ replay }: { replay: Replay }) {
  const beats = useMemo(() => beatsOf(replay), [replay]);
  const [at, setAt] = useState(0);
  const beat = beats[at];
  const tier = /^tier-(\d+)$/.exec(replay.about.variant)?.[1];
  function show(position: number): number {
    setAt(position);
    const scene = beats[position]?.scene;
    return scene ? scoreOf(scene) : 0;
  }
  return (
    <Theatre
      about={replay.about}
      detail={tier && `Tier ${tier}`}
      length={beats.length - 1}
      perSecond={EVENTS_PER_SECOND}
      show={show}
      action={{ label: "Beat it", href: "/dungeon" }}
    >
      {beat && (
        <div className="replay-table" data-fills-screen>
          <div className="flex [grid-area:trail]">
            <Trail scene={beat.scene} />
          </div>
          <RoomView {...beat} beat={at} />
          <Vitals scene={beat.scene} />
          <Log events={beats.slice(0, at + 1).map(({ event }) => event)} />
        </div>
      )}
    </Theatre>
  );
}
