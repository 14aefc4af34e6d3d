// The first tab: ops and time before and after, the choices made, and the rules that fired.

function table(id, headings, rows) {
  const cells = (tag, values) => element("tr", "", values.map((value) => element(tag, "", value)));
  const body = element("tbody", "", rows.map((values) => cells("td", values)));
  return Object.assign(element("table", "", element("thead", "", cells("th", headings)), body), { id });
}

function speedUp(old, time) {
  const overlaps = time.quartiles[0] <= old.quartiles[1] && old.quartiles[0] <= time.quartiles[1];
  return `speed-up ${(old.median / time.median).toFixed(2)}×${overlaps ? ", within the spread" : ""}`;
}

function sceneTile(scene) {
  const { time, reasons } = scene;
  const first = data.scenes[0];
  const change = Math.round(100 * (scene.ops / first.ops - 1));
  const left = Object.keys(reasons).length;
  const tile = element(
    "button", "tile",
    element("h3", "", scene.title),
    element("b", "", counted(scene.ops, "op")),
    scene !== first && first.ops > 0 && element("small", "", `${change > 0 ? "+" : ""}${change}%`),
    time && element("b", "", duration(time.median)),
    time && scene !== first && element("small", "", speedUp(first.time, time)),
    time && muted(`middle half of ${counted(time.runs, "run")}: ${time.quartiles.map(duration).join(" to ")}`),
    time?.unattributed && muted(`${duration(time.unattributed)} belongs to no op that is drawn`),
    left && muted(`${counted(left, "op")} not lowered`),
  );
  tile.addEventListener("click", () => showTab(tabs.find((tab) => tab.scene === scene)));
  return tile;
}

function choicesView() {
  const cells = ({ name, chosen, gain, error }) => [
    element("bdi", "", name),
    element(chosen ? "b" : "span", chosen ? "chosen" : "muted", chosen ? "yes" : "no"),
    `${gain > 0 ? "+" : ""}${percent(gain)}`,
    error,
  ];
  const headings = ["Choice", "Chosen", "Time saved", "Error"];
  return data.choices.length ? [element("h2", "", "Choices"), table("choices", headings, data.choices.map(cells))] : [];
}

function firedView() {
  const cells = ([rule, fired]) => [
    [link(() => jumpToStep(fired[0].number, rule), rule.name), !rule.location && element("small", "", " built in")],
    grouped(fired.length),
    rule.doc || element("code", "", rule.gist),
  ];
  const rows = groupsOf(steps, (step) => step.rule).map(cells);
  if (!rows.length) return data.scenes.length > 1 && muted("No rule fired.");
  return [element("h2", "", "Rules that fired"), table("fired", ["Rule", "Times", "What it does"], rows)];
}

function summaryView() {
  const { verification: checked, method } = data;
  const verdict = checked && `Verified on ${counted(checked.trials.length, "set")}`;
  return element(
    "div", "",
    element("div", "tiles", data.scenes.map(sceneTile)),
    muted(method || "Not timed. For times, pass --time to view, or --view to bench."),
    checked && element("p", "", `${verdict} of inputs: relative error ${checked.error.toExponential(1)}.`),
    data.notes.map((note) => element("p", "remark", note)),
    choicesView(),
    firedView(),
  );
}
