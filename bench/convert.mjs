import fs from "node:fs";
import { megabytes, milliseconds } from "./harness.mjs";
import { atlasTable, filesOf, inputSizes } from "./inputs.mjs";

const TARGETS = { small: 5, corpus: 1.25 };

export default function (bench) {
  const out = bench.scratch("out");
  const prepare = ["rm", "-rf", out];
  const convert = (input, ...options) => [bench.program, "convert", input, "-o", out, ...options];
  const sizes = inputSizes(bench);

  bench.heading("convert: time / the time of `cp -r`");
  for (const [size, { label, path, runs }] of Object.entries(sizes)) {
    const { ours, cp } = bench.time(
      { ours: { command: convert(path), prepare }, cp: { command: ["cp", "-r", path, out], prepare } },
      { runs },
    );
    bench.report(label, ours / cp, { atMost: TARGETS[size], detail: `${milliseconds(ours)} / ${milliseconds(cp)}` });
  }

  const options = [["--jobs", "1"], ["--format", "gltf"], ["--atlas", atlasTable(bench)], ["--json"], ["--quiet"]];
  const cases = options.map((option) => [option[0], { command: convert(bench.meshes, ...option), prepare }]);
  const { cp, ...times } = bench.time({
    cp: { command: ["cp", "-r", bench.meshes, out], prepare },
    ...Object.fromEntries(cases),
  });
  for (const [option, seconds] of Object.entries(times)) {
    const value = { "--jobs": " 1", "--format": " gltf" }[option] ?? "";
    bench.report(`the corpus, ${option}${value}`, seconds / cp, { detail: milliseconds(seconds) });
  }

  bench.heading("convert: peak memory / (20 MB + 3 x the largest file, for each job)");
  for (const { label, path } of Object.values(sizes)) {
    fs.rmSync(out, { recursive: true, force: true });
    const files = filesOf(path).map((file) => fs.statSync(file).size);
    const allowed = 20e6 + 3 * Math.max(...files) * Math.min(bench.cores, files.length);
    const peak = bench.peakMemory(convert(path));
    bench.report(label, peak / allowed, { atMost: 1, detail: `${megabytes(peak)} / ${megabytes(allowed)}` });
  }
  fs.rmSync(out, { recursive: true });
}
