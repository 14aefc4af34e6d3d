"""Products and quotients of sizes, in forms that spare Z3 most reasoning about them."""

from __future__ import annotations

from functools import reduce
from operator import mul

from rewriter.verify.proof.general import elements, logic
from rewriter.verify.proof.general.cases import Mode, Unproved, case
from rewriter.verify.proof.general.lists import (
    List,
    Open,
    compact,
    entry,
    every,
    length,
    part,
    proves_every,
    same,
    written_out,
)
from rewriter.verify.proof.general.logic import Formula, Int, and_, eq, implies, inside, ite, le, lt

# A product of so few factors is still within reach of Z3.
_FEW = 4


def cofactor(size: Int, factor: Int) -> Int:
    """What a positive factor must be multiplied by to give a size."""
    for other, other_factor, found in case().made["cofactors"]:
        if case().proves(and_(eq(size, other), eq(factor, other_factor))):
            return found  # type: ignore[no-any-return]
    quotient, rest = divided(size, factor)
    if case().mode is Mode.ORIGINAL and rest != 0:
        case().add(le(0, quotient := logic.unknown(case().name())))
    if rest != 0:
        case().require(eq(quotient * factor, size), "a size is a multiple of another")
    case().made["cofactors"] += [(size, factor, quotient)] * (not case().scope)
    return quotient


def divided(a: Int, b: Int) -> tuple[Int, Int]:
    """The quotient and the remainder by a positive number, as plain as the facts allow."""
    for fact in list(case().facts) if case().mode is not Mode.MEANING else ():
        equation = fact.args[0] if isinstance(fact, Formula) and fact.op == "=0" else 0
        for factor in logic.factors(equation):
            for quotient in (sign * logic.multiplier(equation, factor) for sign in (1, -1)):
                if case().proves(eq(factor, b)) and case().proves(eq(a, quotient * factor)):
                    return quotient, 0
    for size, factor, quotient in case().made["cofactors"]:
        if size is a and factor is b:
            return quotient, 0
    if isinstance(b, Formula) and b.op == "int" and case().proves(inside(a, b)):
        return 0, a
    for factor in logic.factors(a) if isinstance(b, Formula) else ():
        if case().proves(eq(factor, b)):
            quotient = logic.multiplier(a, factor)
            if case().proves(inside(rest := a - quotient * factor, b)):
                return quotient, rest
    return logic.div(a, b), logic.mod(a, b)


def size_of(shape: List) -> Int:
    """Its product. That views keep theirs is stated only now, since products slow Z3 down."""
    while case().made["views"] and not case().ranging:
        with case().reading(Mode.MEANING):
            case().add(eq(*map(product, case().made["views"].pop())))
    return product(shape)


def product(items: List) -> Int:
    if isinstance(items, Open) and items.parts:
        return reduce(mul, map(product, items.parts))
    if isinstance(items := compact(items), tuple):
        return reduce(mul, map(elements.integer, items), 1)
    if proves_every(items.length, lambda k: eq(entry(items, k), 1)):
        return 1
    if case().theory.by_rank:
        return product(written_out(items))
    if case().proves(le(items.length, _FEW)):
        return product(tuple(ite(lt(k, items.length), items.at(k), 1) for k in range(_FEW)))
    return _unknown_product(items)


def _unknown_product(items: Open) -> Int:
    for other, found in case().made["products"]:
        if same(items, other):
            return found  # type: ignore[no-any-return]
    count, at = items.length, items.at
    if not case().is_closed(count, at(logic.unknown("some"))):
        raise Unproved("it takes a product at each position of a list")
    case().made["products"].append((items, found := logic.unknown(name := case().name())))
    with case().reading(Mode.MEANING), case().defining(name):
        natural, positive = (
            proves_every(count, holds) or every(count, holds)
            for holds in (lambda k: le(0, at(k)), lambda k: lt(0, at(k)))
        )
        ones = every(count, lambda k: eq(at(k), 1))
        signs = and_(le(0, found), eq(positive, lt(0, found)), eq(ones, eq(found, 1)))
        case().add(and_(implies(natural, signs), implies(eq(count, 1), eq(found, at(0)))))
        if items.within:
            whole, start = items.within
            tail = length(whole) - start - count
            if case().proves(and_(le(0, start), le(0, count), le(0, tail))):
                rest = product(part(whole, 0, start)) * product(part(whole, start + count, tail))
                case().add(eq(product(whole), found * rest))
    return found
