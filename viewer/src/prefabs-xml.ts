import { checkPlacement, type Placement } from "./placement.js";

/** Unlike `Blob.text()`, a FileReader follows a UTF-16 byte-order mark. */
function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve(reader.result as string);
    };
    reader.onerror = () => {
      reject(new Error("prefabs.xml cannot be read", { cause: reader.error }));
    };
    reader.readAsText(file);
  });
}

const hasName = (element: Element, name: string): boolean => element.localName.toLowerCase() === name;

const toNumber = (text: string): number => (text.trim() === "" ? NaN : Number(text));

function readDecoration(element: Element, index: number): Placement {
  const values = new Map(Array.from(element.attributes, ({ name, value }) => [name.toLowerCase(), value.trim()]));
  const name = values.get("name");
  if (!name) throw new Error(`decoration ${index + 1} has no name`);

  const position = (values.get("position") ?? "").split(",").map(toNumber);
  const [x = NaN, y = NaN, z = NaN] = position.length === 3 ? position : [];
  const onGround = values.get("y_is_groundlevel")?.toLowerCase() ?? "false";
  if (onGround !== "true" && onGround !== "false") {
    throw new Error(`placement "${name}": y_is_groundlevel is neither true nor false`);
  }
  const rotation = toNumber(values.get("rotation") ?? "0");
  const placement = { name, x, y, z, rotation, yIsGroundLevel: onGround === "true" };
  checkPlacement(placement);
  return placement;
}

/** Reads the placements of a world's prefabs.xml, given as a `File`, a `Blob` or text. */
export async function parsePrefabs(xml: Blob | string): Promise<Placement[]> {
  const text = typeof xml === "string" ? xml : await readText(xml);
  // XML allows nothing before its declaration; trimming also drops a byte-order mark.
  const parsed = new DOMParser().parseFromString(text.trimStart(), "application/xml");
  const fault = parsed.querySelector("parsererror");
  if (fault)
    throw new Error(`prefabs.xml is not valid XML: ${(fault.querySelector("div") ?? fault).textContent.trim()}`);
  const root = parsed.documentElement;
  if (!hasName(root, "prefabs")) throw new Error(`not a world's prefabs.xml: its root is <${root.localName}>`);
  return Array.from(root.children)
    .filter((element) => hasName(element, "decoration"))
    .map(readDecoration);
}
