import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Heading } from "../parts.tsx";
import { Look } from "./Look.tsx";
import { Messages } from "./Messages.tsx";
import { Switches } from "./Switches.tsx";

export function ArcadePage() {
  const stored = useApi("/api/console/arcade");
  return (
    <>
      <Heading title="Arcade" about="Make it your own. A change needs no deploy." />
      <Loaded from={stored}>
        {(settings) => (
          <>
            <Look settings={settings} onSaved={stored.set} />
            <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
              <Switches settings={settings} onSaved={stored.set} />
              <Messages settings={settings} onSaved={stored.set} />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
