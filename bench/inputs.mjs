// The four sizes of job that convert, inspect and their library calls are measured on.
import fs from "node:fs";
import path from "node:path";
import { meshesBelow } from "./harness.mjs";

export function inputSizes(bench) {
  const sample = path.join(bench.root, "samples/water_tower.mesh");
  return {
    small: { label: "one small file", path: bench.input("small.mesh", (file) => fs.copyFileSync(sample, file)), runs: 30 },
    corpus: { label: "the corpus", path: bench.meshes, runs: 3 },
    tenfold: { label: "ten times as many files", path: bench.tenfold, runs: 1 },
    huge: { label: "one 64 MB file", path: bench.town(64), runs: 3 },
  };
}

export function filesOf(input) {
  return fs.statSync(input).isFile() ? [input] : meshesBelow(input).map((name) => path.join(input, name));
}

// A texture table with a colour for every id.
export function atlasTable(bench) {
  return bench.input("table", (folder) => {
    const row = (id) => `<uv id="${id}" w="1" h="1" index="${id}" color="0.5,0.4,${id / 1000}" texture="t${id}"/>`;
    fs.mkdirSync(folder);
    const rows = Array.from({ length: 600 }, (_, id) => row(id)).join("\n");
    fs.writeFileSync(path.join(folder, "ta_opaquexml.xml"), `<uvmapping>${rows}</uvmapping>`);
  });
}
