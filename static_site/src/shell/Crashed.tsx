import { Component, type ReactNode } from "react";

/** Shown when a page cannot be fetched or throws, in place of a blank screen. */
export class Crashed extends Component<{ children: ReactNode; instead?: ReactNode }> {
  state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  render() {
    if (!this.state.crashed) return this.props.children;
    return this.props.instead === undefined ? <OutOfOrder /> : this.props.instead;
  }
}

export function OutOfOrder() {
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
