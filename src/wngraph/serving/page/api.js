// Asking the server. A request that cannot get through is sent again until it does.
import { session, setText } from "./dom.js";

const RETRY_MILLISECONDS = 1000;
const NO_SERVER = "wngraph serve does not answer. Start it again, and this page will go on.";
const NO_DATABASE = "The database does not answer. This page will go on when it does.";

const given = new URLSearchParams(location.search).get("token");
if (given) {
  localStorage.setItem("token", given);
  history.replaceState(null, "", `/${location.hash}`);
}

class Unreachable extends Error {}

async function once(path, body) {
  const headers = { Authorization: `Bearer ${localStorage.getItem("token")}` };
  const options = body ? { method: "POST", body: JSON.stringify(body) } : {};
  if (body) headers["Content-Type"] = "application/json";
  let response, answer;
  try {
    response = await fetch(`/api/review${path}`, { headers, ...options });
    answer = await response.text();
  } catch {
    throw new Unreachable(NO_SERVER);
  }
  if (response.status === 503) throw new Unreachable(NO_DATABASE);
  if (response.status === 401) throw new Error("open the address that wngraph serve printed");
  if (response.status === 500) throw new Error("wngraph serve failed; its terminal says why");
  if (!response.ok) throw new Error(JSON.parse(answer).detail);
  return JSON.parse(answer);
}

async function patiently(path, body) {
  for (let tries = 0; ; tries++) {
    try {
      const answer = await once(path, body);
      if (tries) setText("trouble", "");
      return answer;
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      setText("trouble", (body ? "Not saved yet: keep this tab open. " : "") + error.message);
      await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    }
  }
}

export const languages = () => patiently("");

export const status = () => once(`/${session.lang}/status`);

export function get(what, parameters) {
  const asked = Object.entries(parameters).filter(([, value]) => value != null);
  return patiently(`/${session.lang}/${what}?${new URLSearchParams(asked)}`);
}

let sent = Promise.resolve();
let unsaved = 0;

/** One at a time, in the order that they were made. */
export function post(lang, what, body) {
  unsaved++;
  const answer = sent.then(() => patiently(`/${lang}/${what}`, body)).finally(() => unsaved--);
  sent = answer.catch(() => {});
  return answer;
}

export const allSent = () => sent;

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
