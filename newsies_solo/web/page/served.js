// The page under `newsies-solo serve`.

import { start } from "./start.js";

const GONE =
  "The game cannot be reached. Start newsies-solo serve again, and try once more: " +
  "the run was saved after your last answer.";

start(async (request) => {
  const response = await fetch("door", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  }).catch(() => null);
  if (!response?.ok) throw new Error(response ? `That was refused: ${response.statusText}.` : GONE);
  return response.json();
});
