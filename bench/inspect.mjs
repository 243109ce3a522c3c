import { megabytes, milliseconds } from "./harness.mjs";
import { atlasTable, filesOf, inputSizes } from "./inputs.mjs";

export default function (bench) {
  bench.heading("inspect: time / the time of `cksum`, which only reads the same files");
  for (const { label, path, runs } of Object.values(inputSizes(bench))) {
    const files = filesOf(path);
    const inspect = (...options) => ({ command: [bench.program, "inspect", path, ...options] });
    const cases = {
      cksum: { command: ["find", path, "-type", "f", "-exec", "cksum", "{}", "+"] },
      "": inspect(),
      ", --json": inspect("--json"),
      ", --atlas": inspect("--atlas", atlasTable(bench)),
    };
    if (files.length === 1) cases.cksum.command = ["cksum", path];
    const { cksum, ...times } = bench.time(cases, { runs });
    if (files.length === 1) {
      Object.assign(times, bench.time({ ", --preview": inspect("--preview", bench.scratch("preview.png")) }, { runs: 1 }));
    }
    for (const [option, seconds] of Object.entries(times)) {
      const memory = option ? "" : `, ${megabytes(bench.peakMemory(inspect().command))}`;
      bench.report(label + option, seconds / cksum, { detail: milliseconds(seconds) + memory });
    }
  }
}
