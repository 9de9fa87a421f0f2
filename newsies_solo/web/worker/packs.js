// Fetches and unpacks the two packs that `baking.py` makes.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const { fetch } = globalThis;

/** @returns {never} */
function cutOff() {
  throw new Error("its files did not all arrive. Check the connection, and reload the page.");
}

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url)).catch(cutOff);
  return response.ok && response.body ? response.body : cutOff();
}

/** @param {ReadableStream} stream */
const whole = async (stream) =>
  new Uint8Array(await new Response(stream).arrayBuffer().catch(cutOff));

/** Its files, by their paths. @param {Bytes} pack @returns {Map<string, Bytes>} */
export function unpacked(pack) {
  let at = pack.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  return new Map(
    index.map(([path, size]) => {
      at += size;
      return [path, pack.subarray(at - size, at)];
    }),
  );
}

/**
 * The runtime comes first, so that Python can start while the game is on its way.
 * @param {(share: number) => void} onProgress
 * @returns {Promise<[Promise<Bytes>, Promise<Bytes>]>} The second is still compressed.
 */
export async function fetchPacks(onProgress) {
  /** @type {Record<string, number>} */
  const sizes = await new Response(await fetched("sizes.json")).json().catch(cutOff);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  /** @param {string} name */
  const counted = async (name) => {
    const loadedAfter = loaded + (sizes[name] ?? 0);
    /** @type {Transformer<Bytes, Bytes>} */
    const counter = {
      transform(chunk, onward) {
        loaded += chunk.length;
        onProgress(loaded / total);
        onward.enqueue(chunk);
      },
      // A host may have only part of a file, and send that as if it were the whole.
      flush: () => void (loaded === loadedAfter || cutOff()),
    };
    return (await fetched(name)).pipeThrough(new TransformStream(counter));
  };
  const runtime = whole(
    (await counted("runtime.bin")).pipeThrough(new DecompressionStream("gzip")),
  );
  const game = runtime.then(() => counted("game.bin")).then(whole);
  game.catch(() => {}); // It is awaited later.
  return [runtime, game];
}
