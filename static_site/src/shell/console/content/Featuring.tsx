/** The creations in the hall, and finding another to put there. */
import { Star } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { Link } from "wouter";
import { api, type Schemas } from "../../../kit/api.ts";
import { plural } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Field } from "../../account/forms.tsx";
import { Crashed } from "../../Crashed.tsx";
import { useCreationKinds } from "../../games.ts";
import { Empty, Section, SMALL_BUTTON, Written } from "../../parts.tsx";
import { useAfterPause } from "../../useAfterPause.ts";
import { Tag } from "../parts.tsx";

type Featured = Schemas["Featured"];

const LIST = "grid grid-cols-1 gap-1.5 md:grid-cols-2";

const feature = (link: string) => api.post("/api/console/featured", { body: { link } });
const unfeature = (creation_id: string) =>
  api.delete("/api/console/featured/{creation_id}", { params: { path: { creation_id } } });

export function Featuring() {
  const list = useApi("/api/console/featured");
  const count = list.value && `${list.value.featured.length} of ${list.value.places}`;
  return (
    <Section title="Featured in the hall" icon={Star} actions={count && <Tag>{count}</Tag>}>
      <Loaded from={list}>
        {({ featured, places }) => (
          <>
            {featured.length ? (
              <ul aria-label="In the hall" className={LIST}>
                {featured.map((each) => (
                  <Row key={each.creation.id} of={each}>
                    <Press label="Take out" of={each} work={unfeature} />
                  </Row>
                ))}
              </ul>
            ) : (
              <Empty>Nothing is featured. What you pick appears under the cabinets.</Empty>
            )}
            <Finder taken={featured} full={featured.length >= places} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Finder({ taken, full }: { taken: Featured[]; full: boolean }) {
  const [typed, setTyped] = useState("");
  const text = useAfterPause(typed.trim());
  const found = useApi("/api/console/featured/candidates", {
    params: { query: { text } },
    options: { keepPreviousData: true },
  });
  function offer(each: Featured) {
    if (taken.some(({ creation }) => creation.id === each.creation.id))
      return <Tag tone="good">Featured</Tag>;
    return !each.obstacle && <Press label="Feature" of={each} work={feature} disabled={full} />;
  }
  return (
    <div className="grid grid-cols-1 gap-2 border-t border-edge pt-3">
      <Field
        label="Find by title, or paste a link"
        name="text"
        type="search"
        maxLength={400}
        autoComplete="off"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <p role="status" className="text-sm text-dim">
        {full ? "The hall is full. Take one out to feature another." : !text && "The most liked:"}
      </p>
      <Loaded from={found}>
        {({ candidates }) =>
          candidates.length ? (
            <ul aria-label="Found" className={LIST}>
              {candidates.map((each) => (
                <Row key={each.creation.id} of={each}>
                  {offer(each)}
                </Row>
              ))}
            </ul>
          ) : (
            <Empty>{text ? "Nothing listed has that title or link." : "Nothing is listed."}</Empty>
          )
        }
      </Loaded>
    </div>
  );
}

function Row({ of: { creation, obstacle }, children }: { of: Featured; children: ReactNode }) {
  const kind = useCreationKinds().find(({ id }) => id === creation.kind);
  const still = kind?.game.still && <img src={kind.game.still} alt="" className="object-cover" />;
  const title = <Written className="font-semibold">{creation.title}</Written>;
  return (
    <li className="flex flex-wrap items-center gap-x-3 rounded-lg bg-white/5 p-1.5">
      <div
        aria-hidden
        className={`relative h-16 w-20 shrink-0 overflow-hidden rounded-md bg-night *:absolute *:size-full sm:w-28 ${obstacle ? "opacity-40" : ""}`}
      >
        <Crashed instead={still}>
          <Suspense>{kind?.Picture ? <kind.Picture creation={creation} /> : still}</Suspense>
        </Crashed>
      </div>
      <div className="min-w-0 flex-1 leading-tight">
        {kind && !obstacle ? (
          <Link href={`${kind.path}/${creation.id}`} className="hover:underline">
            {title}
          </Link>
        ) : (
          title
        )}
        <p className="text-xs text-dim first-letter:uppercase">
          {kind?.noun ?? creation.kind} by <Written>{creation.author}</Written>
          {creation.plays > 0 && (
            <span className="inline-block whitespace-pre"> · {plural(creation.plays, "play")}</span>
          )}
        </p>
        {obstacle && <p className="text-xs text-gold">Cannot be shown. {obstacle}</p>}
      </div>
      {children}
    </li>
  );
}

interface PressProps {
  label: string;
  of: Featured;
  work(id: string): Promise<unknown>;
  disabled?: boolean;
}

function Press({ label, of: { creation }, work, disabled }: PressProps) {
  const action = useAction();
  return (
    <>
      <button
        type="button"
        className={SMALL_BUTTON}
        aria-label={`${label}: ${creation.title}`}
        aria-busy={action.busy}
        disabled={disabled}
        onClick={() => action.run(() => work(creation.id))}
      >
        {label}
      </button>
      <Failure of={action} className="basis-full text-sm" />
    </>
  );
}
