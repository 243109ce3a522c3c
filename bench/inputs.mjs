// The four sizes of job that every command and library call is measured on, and generated textures.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { meshesBelow } from "./harness.mjs";

export function inputSizes(bench) {
  const small = bench.input("small.mesh", (file) =>
    fs.copyFileSync(path.join(bench.root, "samples/water_tower.mesh"), file),
  );
  return {
    small: { label: "one small file", path: small, repeats: { runs: 20 } },
    corpus: { label: "the corpus", path: bench.meshes, repeats: { runs: 2 } },
    // Runs follow each other here, because the first to touch a gigabyte of a virtual machine pays for it.
    tenfold: { label: "ten times as many files", path: bench.tenfold, repeats: { rounds: 2, runs: 4, warmup: 0 } },
    huge: { label: "one 64 MB file", path: bench.town(64), repeats: { runs: 1 } },
  };
}

export function filesOf(input) {
  return fs.statSync(input).isFile() ? [input] : meshesBelow(input).map((name) => path.join(input, name));
}

export const largestOf = (input) =>
  filesOf(input).reduce((a, b) => (fs.statSync(b).size > fs.statSync(a).size ? b : a));

// As many layers as the game has.
const LAYERS = 407;

// A texture table with a colour for every id.
export function atlasTable(bench) {
  return bench.input("table", (folder) => {
    const row = (id) =>
      `<uv id="${id}" w="1" h="1" index="${id % LAYERS}" color="0.5,0.4,${id / 1000}" texture="t${id}"/>`;
    fs.mkdirSync(folder);
    const rows = Array.from({ length: 600 }, (_, id) => row(id)).join("\n");
    fs.writeFileSync(path.join(folder, "ta_opaquexml.xml"), `<uvmapping>${rows}</uvmapping>`);
  });
}

// The table, and grainy layers of the game's size.
export function atlasWithLayers(bench) {
  return bench.input("layers", (folder) => {
    const { PNG } = createRequire(path.join(bench.root, "viewer/"))("pngjs");
    const image = new PNG({ width: 512, height: 512 });
    let seed = 1;
    const grain = () => (seed = (seed * 48271) % 0x7fffffff) % 16;
    image.data.forEach((_, i) => (image.data[i] = i % 4 === 3 ? 255 : (i >> 13) + grain()));
    const layer = PNG.sync.write(image);
    fs.cpSync(atlasTable(bench), folder, { recursive: true });
    for (let n = 0; n < LAYERS; n++) fs.writeFileSync(path.join(folder, `array.${n}.diffuse.png`), layer);
  });
}
