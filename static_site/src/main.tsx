import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { GAMES } from "./games/catalog.ts";
import { followVisit } from "./kit/account.ts";
import { unlockAudioOnGesture } from "./kit/audio.ts";
import { keepSendingOutbox } from "./kit/outbox.ts";
import { App } from "./shell/App.tsx";
import "./style.css";

unlockAudioOnGesture();
followVisit();
keepSendingOutbox();

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App games={GAMES} />
    </StrictMode>,
  );
}
