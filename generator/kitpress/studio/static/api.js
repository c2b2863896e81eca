// Talks to the server. Whatever goes wrong is thrown as a Refusal.

import { pause } from "./turns.js";
import { t } from "./words.js";

const JOB_PAUSE = 200, WATCH_PAUSE = 1500; // ms
const TAB = crypto.randomUUID().slice(0, 8);

export const session = {};
export const connection = new EventTarget(); // says "lost", "back", "posted", "seen" and, with kits' names, "changed"
const underWay = new Map(); // by path: the latest request that has no answer yet

export class Refusal extends Error {
  // A conflict has status 409, `file` and `theirs`; a stopped server has status 0.
  constructor(status, answer) {
    super(answer.problem);
    this.status = status;
    this.file = answer.conflict;
    this.theirs = answer.theirs;
    this.diagnostics = answer.diagnostics ?? [{ severity: "error", message: answer.problem }];
  }
}

export async function openSession() {
  return Object.assign(session, await get("/api/session"));
}

export function get(path) {
  return ask(path, {});
}

// One thing that the user does, under the name that Undo shows. All that is sent with it is one step.
export function action(name) {
  return { id: TAB + crypto.randomUUID(), name: wellFormed(name.slice(0, 200)), place: location.hash };
}

export function wellFormed(text) {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}

export function isOwn(step) {
  return step.id.startsWith(TAB);
}

// `body` is a FormData, or else it is sent as JSON. `did` is an action, or a name for one.
// A request that is repeated before its answer comes is sent only once.
export function post(path, body = {}, did = "", limit = session.upload_limit) {
  const about = (_, part) => (part instanceof File ? [part.name, part.size, part.lastModified] : part);
  const content = JSON.stringify(body instanceof FormData ? [...body] : body, about);
  if (underWay.get(path)?.content === content) return underWay.get(path).answer;
  const answer = postOnce(path, body, typeof did === "string" ? action(did) : did, limit).finally(() => {
    if (underWay.get(path)?.answer === answer) underWay.delete(path);
    connection.dispatchEvent(new Event("posted"));
  });
  underWay.set(path, { content, answer });
  return answer;
}

async function postOnce(path, body, did, limit) {
  const headers = { "X-Request": crypto.randomUUID(), "X-Action": encodeURIComponent(JSON.stringify(did)) };
  const files = body instanceof FormData ? [...body.values()] : [];
  if (files.some((file) => file.size > limit)) {
    const problem = t("This file is larger than {size} MB.", { size: limit / 1e6 });
    throw new Refusal(413, { problem });
  }
  const send = () =>
    ask(path, {
      method: "POST",
      headers: { ...headers, "X-Studio-Token": session.token },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
  try {
    return await send();
  } catch (refusal) {
    if (refusal.status !== 401) throw refusal;
    const { folder } = session; // the server was started again
    if ((await get("/api/session")).folder !== folder) throw refusal;
    await openSession();
    return send();
  }
}

async function ask(path, request) {
  let response, answer;
  try {
    response = await fetch(path, { ...request, headers: { ...request.headers, "X-Studio-Language": document.documentElement.lang } });
    answer = await response.json();
  } catch {
    if (!response) connection.dispatchEvent(new Event("lost"));
    throw new Refusal(response?.status ?? 0, { problem: t("The studio did not answer.") });
  }
  connection.dispatchEvent(new Event("back"));
  if (response.status === 409) {
    answer.problem = t("{file} was changed somewhere else, so this was not saved.", { file: answer.conflict });
  }
  if (!response.ok) throw new Refusal(response.status, answer);
  return answer;
}

// The job's result, or null if it was cancelled.
export async function follow(id, onProgress) {
  for (;;) {
    const job = await get(`/api/jobs/${id}`);
    if (job.state === "failed") throw new Refusal(422, job);
    if (job.state !== "running") return job.state === "done" ? job.result : null;
    onProgress(job.done, job.total);
    await pause(JOB_PAUSE);
  }
}

// Resolves once the files have been seen, so that no edit can slip in before the watch begins.
export async function watchFiles(before = null) {
  const stamps = await get("/api/stamp").catch(() => null), now = stamps?.kits ?? before;
  if (stamps) connection.dispatchEvent(new CustomEvent("seen", { detail: stamps }));
  const names = Object.keys({ ...before, ...now }).filter((name) => before && now[name] !== before[name]);
  if (names.length) connection.dispatchEvent(new CustomEvent("changed", { detail: names }));
  setTimeout(() => watchFiles(now), WATCH_PAUSE);
}

export function pathOf(name) {
  return name.split("/").map(encodeURIComponent).join("/");
}

// The second click of a double click, or a held key, would act on whatever the first one put there.
// A button that is meant to be pressed fast, such as "Next", has `data-repeats`.
// The first click can also scroll the page, so that the second one lands on a menu or a tick box.
const actsOnce = (target) => Boolean(target.closest?.("button, a")) && !target.closest("[data-repeats]");
let firstActedOnce = false;

function onlyOnce(event) {
  const isKey = event.type === "keydown";
  if (event.type === "mousedown" && event.detail === 1) firstActedOnce = actsOnce(event.target);
  const isRepeat = isKey ? event.repeat && event.key === "Enter" : event.detail > 1;
  if (!isRepeat || !(actsOnce(event.target) || (!isKey && firstActedOnce))) return;
  event.preventDefault();
  event.stopPropagation();
}
for (const type of ["mousedown", "click", "keydown"]) addEventListener(type, onlyOnce, { capture: true });
