/** A guest has no nickname. */
export interface Named {
  id: string;
  nickname: string | null;
}

export interface DialogProps {
  player: Named;
  /** What the form begins with. */
  reason?: string;
  onClose(): void;
  /** Called after `onClose`, if it was done. */
  onDone?(): void;
}

export const inPath = ({ id }: { id: string }) => ({ params: { path: { player_id: id } } });

/** The start of a guest's id tells them from other guests. */
export const nameOf = ({ id, nickname }: Named) => nickname ?? `Guest ${id.slice(0, 6)}`;

export const dayOf = (moment: string) =>
  new Date(moment).toLocaleDateString(undefined, { dateStyle: "short" });
