import { ApiError, addressOf, api } from "../../kit/api.ts";
import { currentToken } from "../../kit/google.ts";
import { saveFile } from "../saveFile.ts";
import { type Club, inClub } from "./club.ts";

const TIMEOUT_MS = 30_000;

/** A plain link would go without a Google token. The bytes are kept, since Excel needs their mark. */
export async function downloadResults(club: Club): Promise<void> {
  await api.get("/api/clubs/{club_id}", inClub(club)); // renews the token, or says why it cannot
  const token = currentToken();
  const file = await fetch(addressOf("/api/clubs/{club_id}/results.csv", inClub(club).params), {
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then((reply) => (reply.ok ? reply.blob() : null))
    .catch(() => null);
  if (!file?.type.startsWith("text/csv")) {
    throw new ApiError(0, "no_file", "The results did not come. Try again.");
  }
  saveFile(file, `${club.name} results.csv`);
}
