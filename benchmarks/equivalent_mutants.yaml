# The mutants of built-in rules that are sound themselves, so that no fuzzer should reject them.
# A change is listed once for each place at which it survives. A model wrote the reasons.

attention-to-fused:
  - changes: ["in rewrite, change 0 to 1"]
    why: Every visible score rises by 1, and Softmax ignores a common shift.
fuse-scaled-softmax-after-mask:
  - changes: ["in match, swap operands 0 and 1 of fused.masked_softmax"]
    why: The op adds its two operands, so this is a case of fuse-scaled-softmax.

merge-clips:
  - changes:
      - in match, swap operands 0 and 1 of onnx.Clip
      - in match, swap operands 0 and 1 of onnx.Clip
    why: &clip Clip starts with max(x, low), which commutes. The mutant takes only a rank-0 x.
clip-to-relu: &swapped_clip
  - changes: ["in match, swap operands 0 and 1 of onnx.Clip"]
    why: *clip
fuse-hard-sigmoid: *swapped_clip
fuse-linear-hard-sigmoid: *swapped_clip
gate-by-hard-sigmoid: *swapped_clip

fuse-attention:
  - changes: ["in match, swap operands 1 and 2 of onnx.Where"]
    why: The rule only asks whether both numbers are finite.
keep-mask-above-lowest:
  - changes: ["in rewrite, change onnx.Mul to onnx.Sub"]
    why: The whole mask falls by one number, and Softmax ignores a common shift.
fuse-attention-with-boolean-mask:
  - &repeated
    changes: ["in match, swap operands 1 and 2 of onnx.Where"]
    why: The second alternative becomes the first under another name, and is never reached.
fuse-attention-with-unchecked-mask:
  - *repeated
  - changes: ["in rewrite, change 0 to 1"]
    why: Every visible score rises by 1, and Softmax ignores a common shift.
fuse-rotary-embedding:
  - changes: ["in match, accept any axis", "in match, accept any axis"]
    why: With a Split or a second Concat along another axis, the guards leave only empty tensors.

merge-or-equal:
  - changes: ["in match, change onnx.Or to onnx.Xor"]
    why: A strict comparison and Equal never hold together.
where-to-cast:
  - changes: ["in match, swap operands 0 and 1 of onnx.Where"]
    why: Where(True, c, False) is c.
loop-that-never-runs: &swapped_loop
  - changes: ["in match, swap operands 0 and 1 of onnx.Loop"]
    why: Since 0 equals False, loop-that-never-runs and loop-that-never-starts become each other.
loop-that-never-starts: *swapped_loop

fuse-layer-norm-with-scaled-root:
  - changes: ["in match, swap operands 0 and 1 of onnx.Sub"]
    why: The difference from the mean is only squared.
fuse-layer-norm-of-second-moment:
  - changes: ["in match, change onnx.Relu to onnx.Abs"]
    why: Over the reals a variance is never negative.
fuse-bare-layer-norm:
  - changes: ["in rewrite, change 0 to 1"]
    why: &ones The scale holds only ones, in another shape that the op broadcasts.
fuse-bare-rms-norm:
  - changes: ["in rewrite, change -1 to 0"]
    why: *ones
fuse-widened-rms-norm:
  - changes: ["in match, accept any to"]
    why: >
      Sqrt takes only floats, and over the reals a cast between floats changes nothing. Rounding
      tells them apart only where a negative epsilon all but cancels the mean square.

constant-expand-target:
  - changes: ["in let, change - to +"]
    why: More of the target keeps the result's own size, where 1 would also have done.
drop-whole-slice: &zero_step
  - changes: ["in where, change > to >="]
    why: No valid op has a step of 0.
positions-are-never-below-their-start: *zero_step
constant-slice-end:
  - changes: ["in where, change > to >="]
    why: No valid op has a step of 0.
  - changes: ["in let, change 1 to 2"]
    why: 2**63 - 2 is past the end of any axis too.
share-head-splits-of-parts:
  - changes: ["in let, change + to -", "in let, change 1 to 2"]
    why: The guard holds the width against the right axis, so the mutant only fires less often.
flatten-concat:
  - changes: ["in match, swap operands 0 and 1 of onnx.Concat"]
    why: The inner Concat must come first, and the matcher then leaves `before` empty.

graph-to-engine:
  - changes: ["in rewrite, drop run_once=True", "in rewrite, change True to False"]
    why: The engine is built again on each run, which only takes longer.
conv1d-to-trt:
  - changes: ["in rewrite, change 1 to 2", "in rewrite, change 1 to 2"]
    why: A stride or a dilation does nothing along the added axis, whose size is 1.
batchnorm-to-trt: &fifth_axis
  - changes: ["in let, change 4 to 5"]
    why: One more axis of size 1 is added, and removed again.
pd-scale-to-trt: *fifth_axis
variadic-to-trt: &commutes
  - changes: ["in rewrite, swap operands 0 and 1 of trt.ElementWise"]
    why: Each operation that the rule gives the layer commutes.
or-equal-to-trt: *commutes
relu-to-trt:
  - changes: ["in rewrite, drop activation_type=0"]
    why: A layer that names no activation is a relu.
pd-matmul-add-to-trt:
  - changes: ["in match, swap operands 0 and 1 of pd.elementwise_add"]
    why: The sum commutes, and its axis places the shorter operand on either side.
  - changes: ["in match, swap the sides of -"]
    why: 1 - x.rank is the -1 that the other alternative takes, or else no valid axis.
fold-input-shift-into-conv:
  - why: Of one copy of the scaled filters, only the rank is read.
    changes: ["in let, change * to /"]
