// Whenever the state changes: read the game, arrange the controls, and run the open tab's job.

import { byId } from "./dom.js";
import { READING, load, openFile, showPreview, showText, startEditor } from "./editor.js";
import { arrange, chosen, currentJob, showState, startForm } from "./form.js";
import { gridRefusal, offerGrid, startGrid } from "./grid.js";
import { clearResult, madeProblems, outdate, run, startResults } from "./results.js";
import { Latest, contentsOf } from "./server.js";
import { change, get, start, state } from "./state.js";

const TYPING_PAUSE = 120; // ms
const SWITCHES = ["costs", "tabs"];

const previews = new Latest();
let reading = { fields: "", preview: null };
let shown = null; // the preview
let classFile = null; // a class's answers, which are kept out of the address
let turn = 0;

async function refresh() {
  const own = ++turn;
  showState();
  showText();
  const job = currentJob();
  const value = (name) => (SWITCHES.includes(name) ? Boolean(get(name)) : get(name));
  const game = Object.fromEntries(["game", ...READING].map((name) => [name, value(name)]));
  if (reading.fields !== JSON.stringify(game)) {
    reading = { fields: JSON.stringify(game), preview: previewOf(game) };
    byId("preview").classList.add("stale");
    if (job !== "make") outdate(job);
  } else if (job !== byId("result").dataset.job) {
    clearResult();
  }
  const preview = await reading.preview;
  if (own !== turn) return;
  offerGrid(preview);
  const seen = gridRefusal() ?? preview;
  if (seen !== shown) showPreview(seen);
  shown = seen;
  arrange(preview);
  byId("welcome").hidden = Boolean(game.game.trim()) || job === "make" || job === "mark";

  const asked = { job, time_limit: get("time_limit") || "30", ...chosen() };
  const obstacle = obstacleTo(job, preview);
  if (obstacle) clearResult(obstacle);
  else run(job === "make" ? asked : { ...asked, ...game, ...(job === "mark" && classFile) });
}

async function previewOf(game) {
  previews.drop();
  await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE));
  if (reading.fields !== JSON.stringify(game) || !game.game.trim()) return {};
  return (await previews.ask({ job: "preview", ...game })) ?? {};
}

// What to show in place of a result, if the job cannot be run yet.
function obstacleTo(job, preview) {
  if (job === "make") return get("make.seed") ? null : {};
  if (shown.error) return { notes: ["The game cannot be read yet"] };
  if (!preview.choices) return job === "mark" && classFile ? { notes: ["Give the game too"] } : {};
  if (job === "mark") return !classFile || classFile.error ? { ...classFile } : null;
  if (job !== "check") return null;
  if (byId("claim").hidden) return { notes: ["Answers to a question file are marked under Teacher"] };
  return get("checked") ? null : {};
}

function startTeacher() {
  const chooser = byId("class-file");
  // Or else choosing the same file again, once it is mended, would go unnoticed.
  chooser.onclick = () => (chooser.value = "");
  chooser.onchange = chooser.oncancel = async () => {
    classFile = chooser.files.length ? await contentsOf(chooser.files[0]) : null;
    refresh();
  };
  byId("make-new").onclick = () => change({ "make.seed": String(Math.floor(Math.random() * 1e6)) });
  byId("mark-these").onclick = async () => load(await madeProblems(), { task: "mark" });
}

// A file that is dropped is the game, unless it falls on the panel for marking.
function startDropping() {
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    if (currentJob() === "mark" && byId("panel").contains(event.target)) {
      byId("class-file").files = event.dataTransfer.files;
      byId("class-file").onchange();
    } else {
      openFile(event.dataTransfer.files[0]);
    }
  });
}

start(refresh);
// Somebody quick may have typed before this ran.
if (!state.has("game") && byId("game").value) state.set("game", byId("game").value);
startForm();
startEditor();
startGrid(refresh);
startResults();
startTeacher();
startDropping();
refresh();
