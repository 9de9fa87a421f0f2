// The page's side of the door. Requests go one at a time, in the order in which they were made.

/** @import { Exchange, Refusal } from "./shapes" */
/** @typedef {Exchange["request"]} Request */
/** @typedef {Exchange["reply"]} Reply */
/** @typedef {(request: Request) => Promise<Reply>} Line Carries a request to the door. */

/** @type {Line} */
let line;
/** @type {Promise<unknown>} */
let last = Promise.resolve();

/** @param {Line} to */
export function connect(to) {
  line = to;
}

/** @param {unknown} error @returns {Refusal} */
export function refusal(error) {
  return { reply: "refused", why: error instanceof Error ? error.message : String(error) };
}

/** It never fails: a line that is down gives a refusal. @param {Request} request */
export function ask(request) {
  const reply = last.then(() => line(request)).catch(refusal);
  last = reply;
  return reply;
}
