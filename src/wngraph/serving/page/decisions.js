// Saving what the reviewer decides, and undoing it. Each change is told to the page as an event.
import { allSent, post } from "./api.js";
import { byId, session, setText } from "./dom.js";

const made = [];

export const canUndo = () => made.length > 0;

export function complain(error, what = "") {
  setText("trouble", `${what}${error.message[0].toUpperCase()}${error.message.slice(1)}.`);
}

/** Fails if the server refuses. `told` says what was done. */
export async function save(told, actions) {
  const [lang, place, reviewer] = [session.lang, location.hash, byId("reviewer").value];
  setText("said", "Saving…");
  try {
    const { receipt } = await post(lang, "decisions", { reviewer, actions });
    if (receipt) made.push({ lang, place, receipt, told });
  } catch (error) {
    setText("said", "Not saved");
    throw error;
  }
  setText("trouble", "");
  setText("said", `Saved: ${told}`);
}

/** `then` is the event that follows: "decided" shows the screen again, and "next" goes on. */
export async function decide(told, actions, then = "decided") {
  if (then === "next") dispatchEvent(new Event("leaving"));
  try {
    await save(told, actions);
    dispatchEvent(new Event(then));
  } catch (error) {
    complain(error, "Not saved. ");
    dispatchEvent(new Event("decided"));
  }
}

export async function undo() {
  await allSent();
  const last = made.pop();
  if (!last) return;
  dispatchEvent(new Event("leaving"));
  try {
    await post(last.lang, "undo", { receipt: last.receipt });
    setText("said", `Undone: ${last.told}`);
  } catch (error) {
    complain(error);
  }
  if (location.hash === last.place) dispatchEvent(new Event("decided"));
  else location.hash = last.place;
}
