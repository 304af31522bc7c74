// Fetches the site's gzipped files. Hosts differ in what they compress, so the page unpacks them itself.

/**
 * Returns the unpacked content of a file, as it arrives.
 * @param {string | URL} address
 * @param {{type?: string, onProgress?: (loaded: number, total: number) => void}} [options]
 *   type is the media type to give the response; total is 0 where the host does not tell it.
 * @returns {Promise<Response>}
 */
export async function unpack(address, { type = "application/octet-stream", onProgress } = {}) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  const total = Number(response.headers.get("Content-Length"));
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      loaded += chunk.byteLength;
      onProgress?.(loaded, total && Math.max(loaded, total));
      next.enqueue(chunk);
    },
  });
  const content = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": type } });
}
