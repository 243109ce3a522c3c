/** An error that names a file and keeps the cause. */
export function fileError(file: URL | string, cause: unknown): Error {
  return new Error(`${String(file)}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
}

export async function fetchOk(url: URL | string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response;
}

/** Fetches a file by its plain path in the manifest, and decodes it. Failures name the file. */
export async function loadPackFile<T>(
  manifestUrl: string,
  path: string,
  signal: AbortSignal,
  decode: (response: Response) => Promise<T>,
): Promise<T> {
  try {
    const names = path.split("/");
    if (names.some((name) => name === "" || name === "..")) throw new Error("the path leaves the pack");
    return await decode(await fetchOk(new URL(names.map(encodeURIComponent).join("/"), manifestUrl), signal));
  } catch (cause) {
    throw fileError(path, cause);
  }
}
