"""How often `discover` finds a built-in rule that was disabled: `python -m benchmarks.discover`.

It exits 1 if a rule that it wrote fails the fuzzer on another seed.
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median

from benchmarks.suggest import fired_cases
from rewriter.compiler.library import Library
from rewriter.ir.copying import copy_model
from rewriter.ir.model import Model
from rewriter.lang.sources import Source
from rewriter.rewrite.pipeline import Schedule, Selection
from rewriter.synthesis.discovery import Discovery
from rewriter.synthesis.drafts import rule_file
from rewriter.tuning.optimizing import optimize
from rewriter.verify.batch import find_targets
from rewriter.verify.fuzzing import FuzzOptions, Target, fuzz_rule

# A step that has begun is finished, so the search is told to stop early. Later rules do not count.
SECONDS, STOP = 60, 52
DRAWS = 100


def models_for(target: Target, library: Library, rng: Random) -> Iterator[Model]:
    """Drawn models that hold a rule's pattern, in the main graph and on more than a few numbers."""
    for case in fired_cases(target, library, rng, DRAWS):
        graph = case.model.graph
        plain = len(graph.outputs) <= len(target.rule.roots) or target.rule.replaces[1:]
        held = any(op.regions for op in graph.ops()) and "body" not in target.rule.source
        if plain and not held and case.weight()[1] >= 8:
            yield case.model


def oddity(model: Model) -> float:
    """The fuzzer favours corners. Real models have known ranks, and few axes of size 0 or 1."""
    shapes = [value.type.shape for op in model.graph.body() for value in op.results]
    sizes = [size for shape in shapes for size in shape or (1,)]
    return (sum(size in (0, 1) for size in sizes) + 1) / (len(sizes) + 1) + (None in shapes)


def ops_after(model: Model, schedule: Schedule) -> Counter[str]:
    return optimize(copy_model(model), schedule).after


def trial(target: Target, library: Library, seed: int) -> tuple[str, float, str] | None:
    """The outcome, the CPU time and the rules found. None if the rule is never missed."""
    selection = Selection(disabled=[target.rule.name])
    usual, without = Schedule(library), Schedule(library, selection)
    drawn = sorted(models_for(target, library, Random(f"{seed} {target.rule.name}")), key=oddity)
    results = ((m, ops_after(m, usual), ops_after(m, without)) for m in drawn)
    # Other rules may reach the same result.
    if not (cases := [(m, best, left) for m, best, left in results if best != left]):
        return None
    given, started = cases[0][0], time.process_time()
    discovery = Discovery([given], without, lambda: time.process_time() > started + STOP, seed)
    rules = [rule for rule in discovery.run() if time.process_time() <= started + SECONDS]
    seconds, text = time.process_time() - started, rule_file(rules)
    if not rules:
        return "nothing", seconds, ""
    own, options = Library([Source.of_text(text)]), FuzzOptions(seed=seed + 1, folder=None)
    if any(fuzz_rule(rule, own, options).status != "ok" for rule in find_targets(own)):
        return "failed", seconds, text
    schedule = Schedule(own, selection)
    missed = [
        model
        for model, best, left in cases
        if (found := ops_after(model, schedule)) == left or found.total() > best.total()
    ]
    if given in missed:
        return "other", seconds, text
    if any(model.count_ops() == given.count_ops() for model in missed):
        return "narrower", seconds, text
    return "same ops" if missed else "whole", seconds, text


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sample", type=int, default=40, help="how many rules to disable")
    parser.add_argument("--rule", action="append", default=[], help="only this rule")
    parser.add_argument("--show", action="store_true", help="print the rules that are found")
    args = parser.parse_args()
    library = Library()
    names = (name for step in Schedule(library).steps for name in step.stage.rules)
    files = {file for name in names for file in library.find(name)}
    every = [t for t in find_targets(library, args.rule) if t.source in files and t.rule.size <= 3]
    counts, times = Counter[str](), []
    for target in Random(args.seed).sample(every, len(every)):
        if counts.total() == args.sample:
            break
        if not (result := trial(target, library, args.seed)):
            print(f"{target.rule.name}: left out, as no drawn model has other ops without it")
            continue
        outcome, seconds, text = result
        counts[outcome] += 1
        times.append(seconds)
        shown = text.partition("rules:\n")[2] * args.show
        print(f"{target.rule.name}: {outcome}, {seconds:.0f} s\n{shown}", end="", flush=True)
    total = counts.total()
    print(f"\n{total} of {len(every)} rules, seed {args.seed}")
    found = 0
    for outcome, meaning in (
        ("whole", "as general as the rule (target 70%)"),
        ("same ops", "or as general for the ops that the model has"),
        ("narrower", "or as good on that model"),
    ):
        found += counts[outcome]
        print(f"{meaning}: {found} ({found / total:.0%})")
    print(f"median CPU time: {median(times):.1f} s, longest {max(times):.0f} s (limit {SECONDS} s)")
    print(f"failed on another seed: {counts['failed']} (target 0)")
    return int(counts["failed"] > 0)


if __name__ == "__main__":
    raise SystemExit(main())
