import type { ReactNode } from "react";
import { useQuery } from "../query.ts";
import { Loaded } from "../ui/Loaded.tsx";

interface Props<T> {
  id: string;
  from(id: string): Promise<T>;
  children(replay: T): ReactNode;
}

export function Replayed<T>({ id, from, children }: Props<T>) {
  const replay = useQuery(["replay", id], () => from(id), { fixed: true });
  return <Loaded from={replay}>{children}</Loaded>;
}
