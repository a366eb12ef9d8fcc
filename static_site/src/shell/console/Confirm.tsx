import { Confirm as Ask, type Question } from "../Confirm.tsx";
import { withRecentLogin } from "./LogInAgain.tsx";

export type { Question };

/** Asks first, and then for the login again if the server wants a recent one. */
export function Confirm({ question, onClose }: { question: Question; onClose(): void }) {
  const work = () => withRecentLogin(question.work);
  return <Ask question={{ ...question, work }} onClose={onClose} />;
}
