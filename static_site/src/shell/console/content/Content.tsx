import { Heading } from "../parts.tsx";
import { Featuring } from "./Featuring.tsx";
import { Upload } from "./Upload.tsx";
import { Versions } from "./Versions.tsx";

export function Content() {
  return (
    <>
      <Heading title="Content" about="What the hall features, and what the games are made of." />
      <Featuring />
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
        <Upload />
        <Versions />
      </div>
    </>
  );
}
