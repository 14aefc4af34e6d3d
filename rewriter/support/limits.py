"""Limits on input, set well above real use. Past one comes a quick refusal."""

RULE_FILE_BYTES = 8 << 20
YAML_DEPTH = 32
# Counted with aliases expanded.
YAML_NODES = 500_000
EXPRESSION_CHARACTERS = 20_000
EXPRESSION_DEPTH = 64
PATTERN_OPS = 200
ALTERNATIVES = 64
# Commutative ops, sets of alternatives and extra roots in one pattern. Each doubles the search.
CHOICE_POINTS = 17
# The longest list that an expression may build.
LIST_LENGTH = 1 << 20
REGION_DEPTH = 64
# The largest constant that folding or a rule may compute.
FOLDED_BYTES = 2 << 30
# A fold may grow the model by this much; all larger ones together by this share of its weights.
FREE_GROWTH_BYTES = 4096
GROWTH_SHARE = 0.01
# Rewrites allowed in one run of a rule set, before it counts as a loop.
BASE_REWRITES = 1000
REWRITES_PER_OP = 20
# A rule with several roots tries all combinations of the ops that could be its roots, up to so
# many. Past that, each op tries so many combinations of the ones nearest to it.
ROOT_COMBINATIONS = 1 << 14
NEAREST_COMBINATIONS = 32
# In lists of more operands or results than this, each rule may take so many steps: a base, and
# some for each op and operand of the model.
LONG_LIST = 32
BASE_LIST_STEPS = 2_000_000
LIST_STEPS_PER_OP = 128
# How often rewrites may grow one wide op in a sweep. Adding one part at a time is quadratic.
REWRITES_IN_A_ROW = 8
# Parts that can join each other have done so after so many sweeps. More pauses would not help.
PAUSING_SWEEPS = 6
# Rules in one chain of a conversion, and its sweeps over a graph.
CHAIN_LENGTH = 64
# Chains that may fail on the way to lowering one op.
DEAD_ENDS = 200
# The elements that a tensor in a model file may declare.
TENSOR_ELEMENTS = 1 << 40
ONNX_TEXT_BYTES = 1 << 30
# The nodes that calls of local functions may add up to when inlined.
INLINED_NODES = 1_000_000
# The elements of one input that is made up for a model.
SEEDED_ELEMENTS = 1 << 28
PADDLE_PROGRAM_BYTES = 1 << 30
TEXT_IR_BYTES = 256 << 20
# Attributes, types and locations inside one another.
TEXT_IR_DEPTH = 48
TEXT_IR_RANK = 64
TEXT_IR_RESULTS = 1 << 16
# The input shapes for which a GPU session keeps an arena and a captured graph.
CACHED_SHAPES = 16
# Of more requests than these, tuning reads a sample.
TUNING_REQUESTS = 512
RECIPE_BYTES = 64 << 20
