import fs from "node:fs";
import { megabytes, milliseconds } from "./harness.mjs";
import { atlasTable, atlasWithLayers, inputSizes } from "./inputs.mjs";

const cksum = (input) => ({
  command: fs.statSync(input).isFile() ? ["cksum", input] : ["find", input, "-type", "f", "-exec", "cksum", "{}", "+"],
});

export default function (bench) {
  const inspect = (...words) => ({ command: [bench.program, "inspect", ...words] });
  const sizes = inputSizes(bench);

  bench.heading("inspect: time / the time of `cksum`, which only reads the same files");
  for (const { label, path, repeats } of Object.values(sizes)) {
    const { peer, ...times } = bench.time(
      {
        peer: cksum(path),
        "": inspect(path),
        ", --json": inspect(path, "--json"),
        ", --atlas": inspect(path, "--atlas", atlasTable(bench)),
      },
      repeats,
    );
    if (fs.statSync(path).isFile()) {
      const preview = inspect(path, "--preview", bench.scratch("preview.png"));
      Object.assign(times, bench.time({ ", --preview": preview }, { rounds: 1 }));
    }
    for (const [option, seconds] of Object.entries(times)) {
      const memory = option ? "" : `, ${megabytes(bench.once(inspect(path).command).memory)}`;
      bench.report(label + option, seconds / peer, { detail: milliseconds(seconds) + memory });
    }
  }

  const layers = atlasWithLayers(bench);
  const { ours, peer } = bench.time(
    { ours: inspect(sizes.small.path, "--atlas", layers), peer: cksum(layers) },
    { rounds: 3, runs: 1, warmup: 0 },
  );
  bench.compare("one small file, --atlas with 407 layers", ours, peer, milliseconds);
}
