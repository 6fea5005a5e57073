// Asking the server. Closing a request makes the server kill its worker.

const GRACE = 400; // ms: a quick job may finish although it is not wanted, which spares its worker
const MOST_BYTES = 8 * 2 ** 20;
const TOO_LARGE = { error: "the page takes up to 8 MiB: use the command line for more" };

// The reply to a request. Whatever goes wrong is a reply with an `error`.
export async function ask(request, { signal, onProgress } = {}) {
  if (request.game?.length > MOST_BYTES) return TOO_LARGE;
  try {
    const response = await fetch("job", { method: "POST", body: JSON.stringify(request), signal });
    if (response.status === 413) return TOO_LARGE;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let piece; !(piece = await reader.read()).done; ) {
      const lines = piece.value.split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop();
      for (const message of lines.map((line) => JSON.parse(line))) {
        if (!message.progress) return message;
        onProgress?.(message.progress);
      }
    }
    return JSON.parse(rest);
  } catch {
    return { error: "the server does not answer: run exactgames serve again, and reload the page" };
  }
}

// {upload} with a file's bytes in base 64, or {error}.
export function contentsOf(file) {
  if (file.size > MOST_BYTES) return Promise.resolve(TOO_LARGE);
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ upload: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => resolve({ error: `${file.name} cannot be read` });
    reader.readAsDataURL(file);
  });
}

// Requests of which only the newest matters. One that is overtaken gives null.
export class Latest {
  #turn = 0;
  #running = null;

  async ask(request, onProgress) {
    const ended = this.drop();
    const turn = this.#turn;
    await ended;
    if (turn !== this.#turn) return null;
    const closer = new AbortController();
    const reply = ask(request, {
      signal: closer.signal,
      onProgress: (progress) => turn === this.#turn && onProgress?.(progress),
    });
    const grace = new Promise((resolve) => setTimeout(resolve, GRACE));
    this.#running = { closer, reply, grace };
    const answer = await reply;
    return turn === this.#turn ? answer : null;
  }

  async drop() {
    this.#turn += 1;
    if (!this.#running) return;
    const { closer, reply, grace } = this.#running;
    await Promise.race([reply, grace]);
    closer.abort();
  }
}
