import { Component, type ReactNode, Suspense, useEffect } from "react";
import { refreshVisit } from "../kit/account.ts";
import { lastReply, offline } from "../kit/request.ts";
import { useStore } from "../kit/store.ts";
import { Dialog } from "../kit/ui/Dialog.tsx";

/** Shown when a page cannot be fetched or throws, in place of a blank screen. */
export class Crashed extends Component<{ children: ReactNode; instead?: ReactNode }> {
  state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  render() {
    if (!this.state.crashed) return this.props.children;
    return this.props.instead === undefined ? <LostPage /> : this.props.instead;
  }
}

/** Around a dialog whose code is fetched when it opens. */
export function LazyDialog(props: { title: string; onClose(): void; children: ReactNode }) {
  const failed = (
    <Dialog title={props.title} onClose={props.onClose}>
      <OutOfOrder />
    </Dialog>
  );
  return (
    <Crashed instead={failed}>
      <Suspense>{props.children}</Suspense>
    </Crashed>
  );
}

/** A browser never fetches a script again once that has failed, so only a reload brings it. */
function LostPage() {
  const unreachable = useStore(offline);
  // A script that fails does not tell why. A request does.
  useEffect(() => void refreshVisit().catch(() => {}), []);
  useEffect(
    () => (unreachable ? lastReply.subscribe(() => location.reload()) : undefined),
    [unreachable],
  );
  if (!unreachable) return <OutOfOrder />;
  return (
    <div role="status" className="grid h-full place-content-center gap-4 p-6 text-center">
      <h1 className="font-display text-2xl font-black">This needs a network</h1>
      <p className="text-dim">It opens by itself when you are back online.</p>
    </div>
  );
}

function OutOfOrder() {
  return (
    <div role="alert" className="grid h-full place-content-center gap-4 p-6 text-center">
      <h1 className="font-display text-2xl font-black text-pink">Out of order</h1>
      <p className="text-dim">This page did not load. Check your connection.</p>
      <button type="button" className="button button-main" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}
