/** The fields that say what is played. The games declare them, so none is named here. */
import { type ReactNode, useState } from "react";
import type { Schemas } from "../../../kit/api.ts";
import type { Creation } from "../../../kit/creations/creation.ts";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import type { Values } from "../../account/forms.tsx";
import { useGameNamed } from "../../games.ts";
import { Select } from "../../parts.tsx";
import { type Club, inClub } from "../club.ts";
import { useShelf } from "../Shelf.tsx";

type Kind = Schemas["ContestKindView"];

const SETTING = "settings.";

/** Picks these fields out of a form's values. */
export function termsIn(values: Values) {
  const settings = Object.entries(values)
    .filter(([name]) => name.startsWith(SETTING))
    .map(([name, value]) => [name.slice(SETTING.length), value]);
  return { kind: values.kind ?? "", settings: Object.fromEntries(settings) as Values };
}

interface Props {
  club: Club;
  racesOnly?: boolean;
  /** Further fields, which depend on the kind that is chosen. */
  children?(kind: Kind): ReactNode;
}

export function TermsFields({ club, racesOnly, children }: Props) {
  const offered = useApi("/api/clubs/{club_id}/contest-kinds", inClub(club));
  const shelf = useShelf(club);
  return (
    <Loaded from={offered}>
      {({ kinds }) => (
        <Loaded from={shelf}>
          {({ creations }) => (
            <Fields
              kinds={kinds.filter(({ races }) => races || !racesOnly)}
              shelved={creations}
              more={children}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

function Fields({
  kinds,
  shelved,
  more,
}: {
  kinds: Kind[];
  shelved: Creation[];
  more: Props["children"];
}) {
  const gameNamed = useGameNamed();
  const [chosen, choose] = useState(kinds[0]?.id);
  const kind = kinds.find(({ id }) => id === chosen);
  if (!kind) return <p className="text-dim">No game here offers one.</p>;
  return (
    <>
      <Select
        label="Game"
        name="kind"
        value={chosen}
        onChange={({ target }) => choose(target.value)}
      >
        {kinds.map(({ id, game, title }) => (
          <option key={id} value={id}>
            {gameNamed(game)?.title ?? game}: {title}
          </option>
        ))}
      </Select>
      <p className="-mt-2 text-sm text-dim">{kind.about}</p>
      <div className="grid auto-cols-fr grid-flow-col gap-3 empty:hidden">
        {kind.settings.map((setting) => (
          <Setting key={`${kind.game} ${setting.id}`} setting={setting} shelved={shelved} />
        ))}
      </div>
      {more?.(kind)}
    </>
  );
}

/** The shelf comes first, so that its latest addition is chosen. */
function Setting({
  setting,
  shelved,
}: {
  setting: Schemas["ContestSetting"];
  shelved: Creation[];
}) {
  const own = shelved.filter(({ kind }) => kind === setting.creation_kind);
  const choices = setting.choices.map(({ value, title }) => (
    <option key={value} value={value}>
      {title}
    </option>
  ));
  return (
    <Select label={setting.title} name={SETTING + setting.id}>
      {own.length ? (
        <>
          <optgroup label="On the shelf">
            {own.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </optgroup>
          <optgroup label="The arcade's">{choices}</optgroup>
        </>
      ) : (
        choices
      )}
    </Select>
  );
}
