import { useLocation } from "wouter";
import { ApiError, api } from "../../kit/api.ts";
import { Field, Submit, useSending, type Values } from "../account/forms.tsx";
import { CODE_LOGIN } from "./club.ts";
import { CODE } from "./parts.tsx";

const LOGIN_CODE_LENGTH = 10;

export const CODE_FIELD = {
  name: "code",
  className: `field text-center text-2xl tracking-[0.2em] uppercase ${CODE}`,
  autoCapitalize: "characters",
  autoComplete: "off",
  autoCorrect: "off",
};

/** Takes a club's code or its whole link. A login code is passed on to its own page. */
export function CodeForm({ autoFocus }: { autoFocus?: boolean }) {
  const [, navigate] = useLocation();
  const sending = useSending(["code"]);
  async function send({ code: typed = "" }: Values) {
    const code = typed.replace(/^.*\/join\/|[^a-z0-9]/gi, "").toUpperCase();
    if (!code) throw new ApiError(422, "invalid_field", "Type your club's code.", "code");
    if (code.length === LOGIN_CODE_LENGTH) return navigate(CODE_LOGIN, { state: { code } });
    await api.get("/api/clubs/preview", { params: { query: { code } } });
    navigate(`/join/${code}`);
  }
  return (
    <form {...sending.form(send)}>
      <Field
        {...CODE_FIELD}
        label="Club code"
        hint="A login code from your club's leader works here too."
        autoFocus={autoFocus}
        error={sending.errorOf("code")}
      />
      <Submit sending={sending}>Find the club</Submit>
    </form>
  );
}
