import { useRef, useState } from "react";
import { visit } from "../../kit/account.ts";
import { ApiError, type Schemas } from "../../kit/api.ts";
import { useApi } from "../../kit/query.ts";
import { HousePicker } from "../../kit/ui/HousePicker.tsx";
import { useAfterPause } from "../useAfterPause.ts";
import { ClubCodeField } from "./ClubCodeField.tsx";
import { Email, Field, NewPassword, Submit, useSending, type Values } from "./forms.tsx";

export type SignUp = Schemas["SignUp"];

interface Props {
  /** With Google there is no address or password to ask for. */
  withGoogle: boolean;
  signUp(form: SignUp): Promise<void>;
}

export function SignUpForm({ withGoogle, signUp }: Props) {
  const sending = useSending([
    "club_code",
    "nickname",
    "house",
    ...(withGoogle ? [] : ["email", "password"]),
  ]);
  const [nickname, setNickname] = useState("");
  const [house, setHouse] = useState(visit.get()?.player?.house ?? null);
  const houses = useRef<HTMLDivElement>(null);
  const check = useNicknameCheck(nickname);

  async function send(values: Values) {
    if (!house) {
      houses.current?.scrollIntoView({ block: "start" });
      throw new ApiError(422, "invalid_field", "Choose a House.", "house");
    }
    await signUp({ ...values, nickname, house });
  }

  return (
    <form {...sending.form(send)}>
      <ClubCodeField error={sending.errorOf("club_code")} />
      <Field
        label="Nickname"
        name="nickname"
        autoComplete="nickname"
        placeholder="3 to 12 letters, digits or _"
        value={nickname}
        onChange={(event) => setNickname(event.target.value)}
        error={sending.errorOf("nickname") ?? check?.reason ?? undefined}
        hint={check?.available ? `${nickname} is free. Everyone can see it.` : undefined}
      />
      {!withGoogle && (
        <div className="grid items-start gap-3 sm:grid-cols-2">
          <Email sending={sending} hint="We will mail a link to confirm it." />
          <NewPassword label="Password" sending={sending} />
        </div>
      )}
      <div ref={houses} className="**:scroll-mb-20">
        <HousePicker value={house} onChange={setHouse} error={sending.errorOf("house")} />
      </div>
      {/* The form is taller than a phone, so its button stays in view. */}
      <div className="sticky -bottom-5 z-10 -my-2 grid gap-3 bg-panel py-2 short:static">
        <Submit sending={sending}>Create account</Submit>
      </div>
    </form>
  );
}

/** Only a convenience, so a failure is not shown: signing up checks again. */
function useNicknameCheck(typed: string): Schemas["NicknameCheck"] | undefined {
  const nickname = useAfterPause(typed);
  const path = typed && typed === nickname ? "/api/auth/nickname" : null;
  return useApi(path, { params: { query: { nickname } } }).value;
}
