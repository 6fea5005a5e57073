// The right side: running a job, and showing its progress, its result and its downloads.

import { all, byId, element, showDocument } from "./dom.js";
import { withLabels } from "./form.js";
import { button, makeButtons, moreTime, showMessages } from "./messages.js";
import { Latest, ask } from "./server.js";
import { improveStops } from "./sliders.js";

const PROVED = ["html", "latex", "certificate"];
const DOWNLOADS = {
  answer: PROVED,
  steps: PROVED,
  mark: ["csv", "html", "latex"],
  make: ["html", "latex", "txt"],
};
const ENDINGS = { latex: "tex", certificate: "json" };
const NAMES = { answer: "answer", steps: "solution", mark: "marked", make: "questions" };

const [work, cases, downloads] = [new Latest(), new Latest(), new Latest()];
const [result, messages] = [byId("result"), byId("work-messages")];
let current = null; // the request whose result is shown, or is on its way
let queue = Promise.resolve(); // of downloads, which are made one after another
let stopped = 0; // how often; a download that was asked for before the last time is not made

export function startResults() {
  byId("cancel").onclick = () => {
    if (result.ariaBusy === "false") return stop(); // only a download was on its way
    const request = current;
    const again = button("Start again", () => run(request));
    clearResult();
    messages.append(element("p", { className: "message" }, "Cancelled. ", again));
    again.focus();
  };
  addEventListener("click", ({ target }) => {
    if (!target.dataset.download || result.ariaBusy !== "false") return;
    const own = stopped;
    queue = queue.then(() => own === stopped && download(target.dataset.download));
  });
}

// What is shown no longer fits the controls. Another job's result must not be seen for a moment.
export function outdate(job) {
  if (job !== result.dataset.job || job === "check") return clearResult();
  stop();
  current = null;
  for (const own of [result, byId("case")]) own.classList.add("stale");
  result.ariaBusy = "true";
}

export function clearResult(reply) {
  stop();
  current = null;
  showDocument(result);
  showDocument(byId("case"));
  showMessages(messages, reply);
  result.ariaBusy = "false";
  delete result.dataset.status;
  byId("downloads").hidden = true;
}

export async function run(request) {
  if (JSON.stringify(request) === JSON.stringify(current)) return;
  outdate(request.job);
  showMessages(messages);
  current = request;
  result.dataset.job = request.job;
  result.ariaBusy = "true";
  result.ariaLive = request.job === "check" ? "polite" : "off";
  showCase(request);
  const reply = await work.ask(request, showProgress);
  if (!reply) return;
  if (reply.error) clearResult({ ...reply, error: withLabels(reply.error, request) });
  else showResult(request, reply);
  if (reply.settled === false) {
    const words = "This is not settled. If time ran out, try ";
    messages.append(element("p", { className: "message remark" }, words, moreTime()));
  }
}

function showResult(request, reply) {
  byId("progress").hidden = true;
  showDocument(result, reply.html);
  makeButtons(result);
  if (!request.repeat) improveStops(reply.stops);
  result.ariaBusy = "false";
  if (reply.status) result.dataset.status = reply.status;
  offerDownloads(request.job, reply.prover);
}

// The question file of the problems that are shown.
export async function madeProblems() {
  const { file, error } = await ask({ ...current, download: "txt" });
  return { text: file, error };
}

function stop() {
  stopped += 1;
  for (const own of [work, cases, downloads]) own.drop();
  byId("progress").hidden = true;
}

async function showCase({ job, at, repeat, method, edition, more, ...rest }) {
  if (!at || repeat || !["answer", "steps"].includes(job)) return showDocument(byId("case"));
  const reply = await cases.ask({ ...rest, job: "case", at });
  if (!reply) return;
  showDocument(byId("case"), reply.html);
  improveStops(reply.stops);
}

function showProgress({ seconds, bases, waiting }) {
  const doing = waiting ? "Waiting behind other work for" : "Working for";
  const done = bases ? `${bases.toLocaleString("en")} bases in` : doing;
  byId("progress-words").textContent = `${done} ${seconds} s`;
  byId("progress").hidden = seconds < 1;
  // An old result is dimmed through a short wait, so that a slider does not make the page jump.
  if (seconds >= 1 && result.ariaBusy === "true") {
    showDocument(result);
    byId("downloads").hidden = true;
  }
}

function offerDownloads(job, prover) {
  const forms = DOWNLOADS[job] === PROVED ? [...PROVED, prover] : DOWNLOADS[job];
  byId("downloads").hidden = !forms;
  byId("mark-these").hidden = job !== "make";
  showMessages(byId("download-messages"));
  for (const own of all("#downloads [data-download]")) {
    own.hidden = !forms?.includes(own.dataset.download);
  }
}

async function download(form) {
  const request = { ...current, download: form };
  showMessages(byId("download-messages"), { notes: ["Preparing the file"] });
  const reply = await downloads.ask(request, showProgress);
  if (!reply) return showMessages(byId("download-messages"));
  byId("progress").hidden = true;
  showMessages(byId("download-messages"), reply);
  if (reply.error) return;
  const link = element("a", { href: URL.createObjectURL(new Blob([reply.file])) });
  link.download = `${fileName(request)}.${ENDINGS[form] ?? form}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function fileName({ job, edition, download: form }) {
  if (["certificate", "lean", "smt2"].includes(form)) return "certificate";
  if (form === "txt") return NAMES.make;
  return { key: "key", question: "question", brief: "solution" }[edition] ?? NAMES[job];
}
