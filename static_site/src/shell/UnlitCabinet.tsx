import { Buttons, Joystick } from "./Controls.tsx";

/** Scenery: a cabinet that is not plugged in. */
export function UnlitCabinet() {
  return (
    <div className="cabinet cabinet-unlit" aria-hidden="true">
      <div className="cabinet-marquee bg-panel" />
      <div className="cabinet-bezel pb-9">
        <div className="cabinet-screen" />
      </div>
      <div className="cabinet-deck">
        <Joystick />
        <Buttons />
      </div>
      <div className="cabinet-base pt-32">
        <div className="cabinet-coins" />
      </div>
    </div>
  );
}
