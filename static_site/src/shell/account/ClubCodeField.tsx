import { useState } from "react";
import { arcade } from "../../kit/arcade.ts";
import { useApi } from "../../kit/query.ts";
import { useStore } from "../../kit/store.ts";
import { LeadersSee } from "../clubs/parts.tsx";
import { Field } from "./forms.tsx";

const CODE_LENGTH = 7;

/** Asks for a club's code where signing up needs one, which it does not of a guest in a club. */
export function ClubCodeField({ error }: { error?: string }) {
  const closed = useStore(arcade).signup === "club_code";
  const clubs = useApi(closed ? "/api/clubs" : null).value?.clubs;
  const [typed, setTyped] = useState("");
  // The server may know better: the setting has just changed, or the guest is to stay behind.
  const [refused, setRefused] = useState(false);
  if (error && !refused) setRefused(true);
  // Only a whole code is looked up, since wrong ones are counted.
  const code = typed.replace(/[\s-]/g, "");
  const preview = useApi(code.length === CODE_LENGTH ? "/api/clubs/preview" : null, {
    params: { query: { code } },
    options: { revalidateOnFocus: false },
  });
  if (!refused && (!closed || clubs?.length)) return null;
  return (
    <>
      <Field
        label="Club code"
        name="club_code"
        autoCapitalize="characters"
        autoComplete="off"
        maxLength={20}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        error={error ?? preview.error}
        hint={
          preview.value
            ? `You will join ${preview.value.name}, under your nickname.`
            : "Signing up here is for members of a club. Its leader has the code."
        }
      />
      {preview.value && <LeadersSee sentences={preview.value.leaders_see} />}
    </>
  );
}
