import { ShieldCheck } from "lucide-react";
import { accountDialog } from "../../kit/account.ts";
import { useApi } from "../../kit/query.ts";
import { AsideLink } from "../../kit/ui/AsideLink.tsx";

/** The staff's way into the console, which says when reports are waiting. */
export function ConsoleLink() {
  const queue = useApi("/api/console/reports", { params: { query: { show: "open" } } });
  const waiting = Boolean(queue.value?.things.length);
  return (
    <AsideLink
      href={waiting ? "/console/reports" : "/console"}
      className="button button-main"
      onClick={() => accountDialog.set(null)}
    >
      <ShieldCheck size={18} aria-hidden />
      Console{" "}
      {waiting && (
        <span className="rounded-full bg-night px-2 text-xs whitespace-nowrap text-gold">
          Reports waiting
        </span>
      )}
    </AsideLink>
  );
}
