// Asks the server. The page's base address holds the key.

/** The server said no, or, with status 0, said nothing. */
export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

const LONGEST_SILENCE = 10_000;

export async function request(method, path, query = {}, body = undefined, { isQuick = false } = {}) {
  let response;
  try {
    const signal = isQuick ? AbortSignal.timeout(LONGEST_SILENCE) : undefined;
    response = await fetch(`${path}?${new URLSearchParams(query)}`, { method, body, signal });
  } catch {
    throw new Refusal("printgen is not answering", 0);
  }
  if (response.ok) return response;
  const said = await response.json().catch(() => ({ message: `printgen answered ${response.status}` }));
  throw new Refusal(said.message, response.status);
}

export const ask = async (...what) => (await request(...what)).json();

/** Said here too, since a browser may not listen to a refusal until it has sent everything. */
export function checkSize(blob, limit) {
  if (blob.size > limit) throw new Refusal(`this is over ${limit / 1e6} MB; make it smaller`, 413);
}
