import { useEffect, useState } from "react";
import { visit } from "../../kit/account.ts";
import { ApiError, get, type Schemas } from "../../kit/api.ts";
import { HousePicker } from "../../kit/ui/HousePicker.tsx";
import { Field, NewPassword, Submit, useSending, type Values } from "./forms.tsx";

const CHECK_AFTER_MS = 350;

interface Props {
  /** With Google there is no address or password to ask for. */
  withGoogle: boolean;
  signUp(values: Values): Promise<void>;
}

export function SignUpForm({ withGoogle, signUp }: Props) {
  const sending = useSending(["nickname", "house", ...(withGoogle ? [] : ["email", "password"])]);
  const [nickname, setNickname] = useState("");
  const [house, setHouse] = useState(visit.get()?.player?.house ?? null);
  const check = useNicknameCheck(nickname);

  async function send(values: Values) {
    if (!house) throw new ApiError(422, "invalid_field", "Choose a House.", "house");
    await signUp({ ...values, house });
  }

  return (
    <form {...sending.form(send)}>
      <Field
        label="Nickname"
        name="nickname"
        autoComplete="nickname"
        placeholder="3 to 12 letters, digits or _"
        value={nickname}
        onChange={(event) => setNickname(event.target.value)}
        error={sending.errorOf("nickname") ?? check?.reason ?? undefined}
        hint={check?.available ? `${nickname} is free.` : undefined}
      />
      {!withGoogle && (
        <div className="grid items-start gap-3 sm:grid-cols-2">
          <Field
            label="E-mail"
            name="email"
            type="email"
            autoComplete="username"
            error={sending.errorOf("email")}
            hint="We will mail a link to confirm it."
          />
          <NewPassword label="Password" sending={sending} />
        </div>
      )}
      <HousePicker value={house} onChange={setHouse} error={sending.errorOf("house")} />
      <Submit sending={sending}>Create account</Submit>
    </form>
  );
}

function useNicknameCheck(nickname: string): Schemas["NicknameCheck"] | null {
  const [checked, setChecked] = useState<[string, Schemas["NicknameCheck"]] | null>(null);
  useEffect(() => {
    if (!nickname) return;
    let wanted = true;
    const timer = setTimeout(() => {
      get<Schemas["NicknameCheck"]>("/api/auth/nickname", { nickname }).then(
        (check) => wanted && setChecked([nickname, check]),
        () => {}, // only a convenience: signing up checks again
      );
    }, CHECK_AFTER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [nickname]);
  return checked?.[0] === nickname ? checked[1] : null;
}
