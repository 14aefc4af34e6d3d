"""The mutation score of the built-in rules: `python -m benchmarks.mutants [--minutes M]`.

It draws five new seeds, prints them, and reports the worst. It exits 1 if a mutant survives that
is not proved, and that equivalent_mutants.yaml does not account for. With `--minutes`, it tries
one mutant of each of as many rules as fit, and only lists the survivors.
"""

from __future__ import annotations

import argparse
import json
import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import asdict
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from rewriter.cli.output import print_table
from rewriter.compiler.library import builtin_library
from rewriter.verify.batch import find_targets
from rewriter.verify.fuzzing import FuzzOptions
from rewriter.verify.mutants import mutants as mutants_of
from rewriter.verify.mutation import try_mutant

TARGET = 0.98
SEEDS = 5
STATUSES = ("unsound", "untested", "survived")
# The first pattern that fits a change names its kind.
KINDS = {
    "drop a guard": r"^drop the guard",
    "loosen a bound": r"^in where",
    "swap operands": r"swap ",
    "drop an attribute": r", (drop|accept any) ",
    "change a constant": r"change (-?\d|True|False)",
    "change an op": r"change ",
}

MutantResult = dict[str, Any]


@cache
def equivalents() -> dict[str, Counter[str]]:
    """By rule, the changes that are known to leave it sound."""
    entries = yaml.safe_load(Path(__file__).with_name("equivalent_mutants.yaml").read_text("utf-8"))
    return {
        rule: Counter(change for group in groups for change in group["changes"])
        for rule, groups in entries.items()
    }


def unexplained(survivors: list[MutantResult]) -> list[MutantResult]:
    """A change can occur at several places, and each that survives needs an entry."""
    seen: Counter[tuple[str, str]] = Counter()
    found = []
    for mutant in survivors:
        rule, change = mutant["rule"], mutant["change"]
        seen[rule, change] += 1
        on_record = equivalents().get(rule, Counter())[change]
        if mutant["finding"] == "refuted" or seen[rule, change] > on_record:
            found.append(mutant)
    return found


def print_score(mutants: list[MutantResult]) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for mutant in mutants:
        kind = next(name for name, pattern in KINDS.items() if re.search(pattern, mutant["change"]))
        counts[kind][mutant["status"]] += 1
    counts["all"] = sum(counts.values(), Counter())
    rows = [
        (
            kind,
            n.total(),
            *(n[status] for status in STATUSES),
            f"{1 - n['survived'] / n.total():.1%}",
        )
        for kind in (*KINDS, "all")
        if (n := counts[kind])
    ]
    print_table(("change", "mutants", *STATUSES, "died"), rows)


def run(seed: int, names: list[str], jobs: int | None) -> tuple[float, bool]:
    """The share of mutants that died under one seed, and whether any was missed."""
    command = [sys.executable, "-m", "rewriter", "fuzz", "--mutate", "--json", "--seed", str(seed)]
    command += [word for name in names for word in ("--rule", name)]
    command += ["--jobs", str(jobs)] if jobs else []
    with tempfile.TemporaryDirectory() as folder:
        report = json.loads(subprocess.run(command, cwd=folder, stdout=subprocess.PIPE).stdout)
    mutants = [mutant for mutant in report["mutation"]["mutants"] if mutant["status"] != "invalid"]
    print(f"\nseed {seed}")
    print_score(mutants)
    invalid = len(report["mutation"]["mutants"]) - len(mutants)
    print(f"left out, since they do not compile: {invalid}")
    survivors = [mutant for mutant in mutants if mutant["status"] == "survived"]
    missed = unexplained([mutant for mutant in survivors if mutant["finding"] != "proved"])
    print(f"survivors that are proved, or on record as sound: {len(survivors) - len(missed)}")
    for mutant in missed:
        print("missed: {location}: {rule}: {change}: {message}".format(**mutant))
    for rule in report["rules"]:
        if rule["status"] != "ok":
            print(f"not mutated: {rule['rule']} {rule['message']}")
    sys.stdout.flush()
    return 1 - len(survivors) / max(len(mutants), 1), bool(missed or report["failed"])


def sample(seeds: list[int], minutes: float) -> dict[int, tuple[float, bool]]:
    """As `run`, for all seeds in turn. Each takes the rules in an order of its own."""
    library, deadline = builtin_library(), time.monotonic() + 60 * minutes
    targets = find_targets(library)
    rngs = {seed: Random(seed) for seed in seeds}
    tried: dict[int, list[MutantResult]] = {seed: [] for seed in seeds}
    for turn in zip(*(rng.sample(targets, len(targets)) for rng in rngs.values()), strict=True):
        for seed, target in zip(seeds, turn, strict=True):
            if listed := list(mutants_of(target.rule, library.catalog)):
                mutant, options = rngs[seed].choice(listed), FuzzOptions(seed=seed)
                found = try_mutant(mutant, target, library, options, examines=False)
                tried[seed] += [asdict(found)] * (found.status != "invalid")
                if found.status == "survived":
                    print(f"survived: {found.location}: {found.rule}: {found.change}", flush=True)
        if time.monotonic() > deadline:
            break
    for seed, mutants in tried.items():
        print(f"\nseed {seed}")
        print_score(mutants)
    died = {seed: [m["status"] != "survived" for m in mutants] for seed, mutants in tried.items()}
    return {seed: (sum(each) / len(each), False) for seed, each in died.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, action="append", help="this seed, and no new ones")
    parser.add_argument("--rule", action="append", default=[], help="only this rule")
    parser.add_argument("--minutes", type=float, help="sample mutants for so long, on one core")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    rules = [target.rule for target in find_targets(builtin_library(), args.rule)]
    guards = sum(len(rule.guards) for rule in rules)
    spared = guards - sum(len((rule.core or rule).guards) for rule in rules)
    print(f"{spared} of {guards} guards lie in `policy`, and are not mutated")
    seeds = args.seed or [secrets.randbelow(10**6) for _ in range(SEEDS)]
    if args.minutes:
        scores = sample(seeds, args.minutes)
    else:
        scores = {seed: run(seed, args.rule, args.jobs) for seed in seeds}
    worst = min(scores, key=scores.__getitem__)
    print(f"\nworst: {scores[worst][0]:.1%}, with seed {worst}; target: {TARGET:.0%}")
    return int(any(missed for _, missed in scores.values()))


if __name__ == "__main__":
    raise SystemExit(main())
