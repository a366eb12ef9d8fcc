/** What only an arcade whose settings have been changed needs, and so is not in the hall's script. */
import { Megaphone, X } from "lucide-react";
import { useEffect, useState } from "react";
import { arcade, USUAL } from "../../kit/arcade.ts";
import { type Cabinet, idOf } from "../../kit/cabinet.ts";
import { keep, recall } from "../../kit/storage.ts";
import { useStore } from "../../kit/store.ts";

const DISMISSED = "dismissed-notice";
const STRIP = "arcade-strip shrink-0 border-b border-edge bg-panel text-sm";

export default function Customised({ game }: { game?: Cabinet }) {
  const { name, logo, notice, games_off } = useStore(arcade);
  const [dismissed, setDismissed] = useState(() => recall(DISMISSED));
  useLink("icon", logo);
  useLink("apple-touch-icon", logo);
  useLink("manifest", logo || name !== USUAL.name ? "/api/arcade/manifest" : null);
  function dismiss() {
    keep(DISMISSED, notice);
    setDismissed(notice);
  }
  return (
    <>
      {notice && notice !== dismissed && (
        <aside aria-label="Notice" className={`${STRIP} flex items-center gap-2 pl-3`}>
          <Megaphone size={18} className="ml-auto shrink-0 text-cyan" aria-hidden />
          <p role="status" dir="auto" className="min-w-0 py-1.5 wrap-anywhere">
            {notice}
          </p>
          <button
            type="button"
            className="icon-button ml-auto"
            aria-label="Dismiss the notice"
            onClick={dismiss}
          >
            <X size={18} aria-hidden />
          </button>
        </aside>
      )}
      {game && games_off.includes(idOf(game)) && (
        <p role="status" data-winding-down className={`${STRIP} px-3 py-1.5 text-center text-gold`}>
          {game.title} is turned off for now. What is under way still counts, and all is kept.
        </p>
      )}
    </>
  );
}

/** Points one of the page's own links elsewhere, for as long as there is an address. */
function useLink(rel: string, address: string | null) {
  useEffect(() => {
    const usual = document.querySelector(`link[rel=${rel}]`);
    if (!address || !usual) return;
    const own = Object.assign(document.createElement("link"), { rel, href: address });
    usual.replaceWith(own);
    return () => own.replaceWith(usual);
  }, [rel, address]);
}
