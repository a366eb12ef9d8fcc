import { type ReactNode, useCallback } from "react";
import { Loaded, useLoad } from "../ui/Loaded.tsx";

interface Props<T> {
  id: string;
  from(id: string): Promise<T>;
  children(replay: T): ReactNode;
}

export function Replayed<T>({ id, from, children }: Props<T>) {
  return <Loaded from={useLoad(useCallback(() => from(id), [from, id]))}>{children}</Loaded>;
}
