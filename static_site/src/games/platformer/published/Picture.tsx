import type { Creation } from "../../../kit/creations/creation.ts";
import type { Pictured } from "../render/picture.ts";
import { StagePicture } from "../ui/StagePicture.tsx";

/** A shared stage's picture, for the hall and the console. */
export default function Picture({ creation }: { creation: Creation }) {
  const stage = creation.details as unknown as Pictured;
  return <StagePicture stage={stage} className="object-cover object-bottom-left" />;
}
