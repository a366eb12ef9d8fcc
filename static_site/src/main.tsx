import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { GAMES } from "./games/catalog.ts";
import { followVisit } from "./kit/account.ts";
import { followArcade } from "./kit/arcade.ts";
import { unlockAudioOnGesture } from "./kit/audio.ts";
import { followBack } from "./kit/back.ts";
import { keepFocusNear } from "./kit/focus.ts";
import { adoptTabToken } from "./kit/google.ts";
import { guardInput } from "./kit/guard.ts";
import { prepareForOffline } from "./kit/offline.ts";
import { keepSendingOutbox } from "./kit/outbox.ts";
import { App } from "./shell/App.tsx";
import { wakeScreensOnInput } from "./shell/CabinetScreen.tsx";
import { surviveTranslation } from "./shell/translation.ts";
import "./style.css";

unlockAudioOnGesture();
wakeScreensOnInput();
guardInput();
followBack();
keepFocusNear();
surviveTranslation();
adoptTabToken();
followVisit();
followArcade();
keepSendingOutbox();
prepareForOffline();

const root = document.getElementById("root");
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App games={GAMES} />
    </StrictMode>,
  );
}
