// Usage: node bench/main.js [POI_FOLDER PREFABS_XML]
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { launchBrowser, openRig, startServer } from "../test/support/browser.js";
import { pack, poi2gltf, scratch } from "../test/support/converter.js";
import { crag, prefabsXml, writePoi } from "../test/support/pois.js";

const path = scratch();

/** 2,000 placements of 100 models, over 6 km. */
function generateWorld() {
  for (let i = 0; i < 100; i++) writePoi(path("pois"), `crag_${i}`, crag(i, i + 1), { PrefabSize: "24, 9, 24" });
  const place = (_, i) => ({
    name: `crag_${i % 100}`,
    x: (i % 45) * 130,
    y: 40,
    z: Math.floor(i / 45) * 130,
    rotation: i % 4,
  });
  writeFileSync(path("prefabs.xml"), prefabsXml(Array.from({ length: 2000 }, place)));
  return [path("pois"), path("prefabs.xml")];
}

// npm runs scripts in the package's folder, and says where it was called from.
const given = process.argv.slice(2).map((argument) => resolve(process.env.INIT_CWD ?? "", argument));
if (given.length !== 0 && given.length !== 2) throw new Error("give a POI folder and a prefabs.xml, or nothing");
const [pois, prefabs] = given.length > 0 ? given : generateWorld();
pack(pois, path("packed"));
poi2gltf("convert", pois, "-o", path("converted"));

const browser = await launchBrowser();
try {
  const source = readFileSync(new URL("measure.js", import.meta.url), "utf8");
  const page = await openRig(browser, await startServer({ pack: path(), prefabs }), { "measure.js": source });
  report(await page.evaluate(() => window.measure()));
} finally {
  await browser.close();
}

function report({ placed, overview, plain, updates }) {
  const count = (value) => Math.round(value).toLocaleString("en");
  const share = (part, whole) => `1/${(whole / part).toFixed(1)}`;
  const row = (name, value, target, holds) =>
    console.log(
      `  ${name.padEnd(26)}${value.padEnd(60)}${target ? `target ${target}: ${holds ? "met" : "MISSED"}` : ""}`.trimEnd(),
    );

  console.log(`viewer: ${count(placed)} placed models, whole in a 1920 × 1080 picture, rendered in software`);
  const triangles = `${count(overview.triangles)}, ${share(overview.triangles, plain.triangles)} of the source's ${count(plain.triangles)}`;
  row("triangles", triangles, "1/50", overview.triangles * 50 <= plain.triangles);
  row("draw calls", `${overview.calls}, and ${count(plain.calls)} from convert's output`, "300", overview.calls <= 300);
  row(
    "downloaded",
    `${(overview.bytes / 1e6).toFixed(2)} MB in ${overview.files} files`,
    "2 MB",
    overview.bytes <= 2e6,
  );
  for (const { name, ours, theirs } of updates) {
    const times = `${(ours * 1000).toFixed(1)} µs, ${share(ours, theirs)} of THREE.LOD's ${(theirs * 1000).toFixed(1)} µs`;
    row(`LOD update, ${name}`, times, "1/10", ours * 10 <= theirs);
  }
  for (const [name, field] of [
    ["frame time", "frameMs"],
    ["load time", "loadMs"],
  ]) {
    row(
      name,
      `${count(overview[field])} ms, ${share(overview[field], plain[field])} of ${count(plain[field])} ms from convert's output`,
    );
  }
}
