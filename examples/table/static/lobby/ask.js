// Requests to the server.

import { lang, t } from "../words.js";

/** The server's answer. If that is a refusal, or there is none, it has `type: "refused"`. */
export async function ask(path, body, query = {}) {
  const json = { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const request = body ? { method: "POST", ...(body instanceof Blob ? { body } : json) } : {};
  try {
    const signal = AbortSignal.timeout(30_000);
    const address = `${path}?${new URLSearchParams({ lang, ...query })}`;
    return await (await fetch(address, { ...request, signal })).json();
  } catch {
    return { type: "refused", message: t("lobby.no_answer") };
  }
}

export const refused = (answer) => answer.type === "refused";
