import { useState } from "react";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Tabs } from "../../../kit/ui/Tabs.tsx";
import { usePages } from "../../../kit/ui/usePages.tsx";
import { Heading } from "../parts.tsx";
import { Card } from "./Card.tsx";
import { Cards, useOutcome } from "./queue.tsx";

const SHELVES = { open: "Waiting", hidden: "Hidden" };
const ORDER = { open: "The most reported first.", hidden: "The latest first." };
const WHEN_EMPTY = {
  open: "No reports are waiting. Players can report a name, a club, or anything that they make.",
  hidden: "Nothing is hidden.",
};
type Shelf = keyof typeof SHELVES;

export function Reports() {
  const [shelf, setShelf] = useState<Shelf>("open");
  return (
    <>
      <Heading title="Reports" about={ORDER[shelf]}>
        <Tabs label="Show" options={SHELVES} value={shelf} onChange={setShelf} />
      </Heading>
      <Queue key={shelf} shelf={shelf} />
    </>
  );
}

function Queue({ shelf }: { shelf: Shelf }) {
  const { cursor, more } = usePages<string>();
  const page = useApi("/api/console/reports", { params: { query: { show: shelf, cursor } } });
  const { said, tell } = useOutcome();
  return (
    <>
      {said}
      <Loaded from={page}>
        {({ things }) => (
          <Cards
            label={SHELVES[shelf]}
            whenEmpty={cursor ? "There are no more." : WHEN_EMPTY[shelf]}
          >
            {things.map((thing) => (
              <Card key={thing.id} thing={thing} onDone={tell} />
            ))}
          </Cards>
        )}
      </Loaded>
      {more(page.value?.next)}
    </>
  );
}
