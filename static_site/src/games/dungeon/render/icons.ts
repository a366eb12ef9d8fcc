/** The icons of monsters, items and rooms. They outweigh the game's code, so play does not wait. */
import { useEffect } from "react";
import { Store, useStore } from "../../../kit/store.ts";
import address from "./dungeon.icons?file";

const RETRY_MS = 3000;

/** Each icon's path by its name. It is empty until they have arrived. */
export const icons = new Store<Record<string, string>>({});

/** Fetches the icons, and draws the component and its children again when they arrive. */
export function useIcons(): void {
  const missing = Object.keys(useStore(icons)).length === 0;
  useEffect(() => {
    if (!missing) return;
    let wanted = true;
    async function load() {
      if (!wanted) return;
      try {
        const reply = await fetch(address);
        if (!reply.ok) throw new Error(reply.statusText);
        icons.set(await reply.json());
      } catch {
        setTimeout(load, RETRY_MS);
      }
    }
    void load();
    return () => {
      wanted = false;
    };
  }, [missing]);
}
