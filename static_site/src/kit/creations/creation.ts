import type { Schemas } from "../api.ts";

export type Creation = Schemas["Creation"];

export interface ControlProps {
  creation: Creation;
  /** What a player calls one, such as "list" or "stage". */
  noun: string;
  /** Of the button. */
  className?: string;
}

export const paramsOf = ({ id }: Creation) => ({ path: { creation_id: id } });
