"""Whether the fuzzer rejects a rule's mutants, and what can be said of those that survive."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rewriter.compiler.library import Library
from rewriter.support.errors import InputError
from rewriter.verify.campaign import Campaign
from rewriter.verify.fuzzing import CORE_SHARE, EXAMPLES, WORK, FuzzOptions, Target, fuzz_rule
from rewriter.verify.generator.drawing import PatternDrawer
from rewriter.verify.mutants import Mutant, mutants
from rewriter.verify.proof import prover
from rewriter.verify.trial import Judge

_PROOF_SECONDS = 10.0


@dataclass
class MutantResult:
    """`status` is unsound or untested where the mutant dies, as the fuzzer would report it.

    Otherwise it is survived, or else invalid for a mutant that does not compile. A survivor's
    `finding` is refuted where the fuzzer missed a fault, and else proved, bounded or unknown.
    """

    rule: str
    location: str
    change: str
    status: str = "survived"
    message: str = ""
    finding: str = ""


def mutate_rule(target: Target, library: Library, options: FuzzOptions) -> list[MutantResult]:
    return [
        try_mutant(mutant, target, library, options)
        for mutant in mutants(target.rule, library.catalog)
    ]


def try_mutant(
    mutant: Mutant,
    original: Target,
    library: Library,
    options: FuzzOptions,
    *,
    examines: bool = True,
) -> MutantResult:
    """A mutant gets the run that its author would get, which knows nothing of the original.

    Without `examines`, a survivor gets no finding.
    """
    result = MutantResult(mutant.rule.name, str(mutant.span), mutant.change)
    target = original._replace(rule=mutant.rule)
    if options.examples is None:
        options = replace(options, examples=EXAMPLES, work=WORK)
    options = replace(options, folder=None, explains=False)
    options = options.share(CORE_SHARE if original.rule.core else 1)
    try:
        rules = library.compiled(*target)
    except InputError as error:
        return replace(result, status="invalid", message=error.cause)
    verdict = fuzz_rule(target, library, options)
    if verdict.status != "ok":
        status = "unsound" if verdict.status == "unsound" else "untested"
        return replace(result, status=status, message=verdict.message.split(": ", 1)[-1])
    if not examines:
        return result
    evidence = [f"it kept its promise in {verdict.fired} cases"]
    if mutant.dropped:
        drawer = PatternDrawer(original.rule.core or original.rule, library)
        judge = Judge(rules, target.rule.name, library.ops, options.device)
        aimed = Campaign(drawer, judge, target.rule.promise, options.seed, shrinks=False)
        aimed.explore(verdict.draws, breaking=mutant.dropped)
        if aimed.failure:
            cause = f"on a graph drawn to break the guard, {aimed.failure.difference.message}"
            return replace(result, finding="refuted", message=cause)
        evidence.append(f"and in {aimed.tally.near_hits} drawn to break the guard")
    proof = prover.prove_rule(
        target, library, prover.ProofOptions(seconds=_PROOF_SECONDS, seed=options.seed, folder=None)
    )
    if proof.status == "refuted":
        return replace(result, finding="refuted", message=f"the prover finds that {proof.message}")
    outcomes = {"proved": "it holds at all sizes", "bounded": f"{proof.instances} instances hold"}
    finding = proof.status if proof.status in outcomes else "unknown"
    outcome = outcomes.get(finding, proof.message)
    return replace(result, finding=finding, message=f"{', '.join(evidence)}; {outcome}")
