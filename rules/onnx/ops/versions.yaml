# How older opsets differ from the newest spelling, where onnx's schemas cannot tell.
# The schemas already give new attributes, changed defaults and attributes that became inputs.
#
#   before     the entry holds for opsets below this one
#   as         the canonical op, if it has another name
#   opaque     no canonical op means the same, so the op is never understood
#   when       the old op stands for the canonical one only under this condition
#   read_when  the canonical op stands for the old one only under this condition
#   inputs     the newest form's names for the old inputs, if their positions moved
#   moved      an attribute, and the input of another name that it became
#   vectors    attributes that hold one number and became inputs of rank 1
#   defaults   old defaults that the schemas cannot compare with the newest ones
#   implies    the values that the old op has for attributes that it lacks
#   ignored    attributes that it lacks, and the condition under which they say nothing
#   stated     attributes that are always written, though the standard has them optional
#   requires   old attributes that are gone, and the value that the newest form keeps
#   renamed    old and new spellings of an attribute's values
#   lacks      values of an attribute that came later
#   dropped    a value of an attribute that the newest form lacks
#   empty      inputs that are given as an empty tensor to leave them out
#   results    with more results than this, it is another op
#   unread     results past this many differ, so nothing may read them
dialect: onnx
conditions:
  last axis: default(axis, -1) == -1 or axis == x.rank - 1
  not nearest: default(mode, "nearest") != "nearest"
  never shrinks by nearest: default(mode, "nearest") != "nearest" or all(scales >= 1)
  # Upsample refuses smaller scales when it runs, so unknown ones give no wrong result.
  may enlarge: not is_const(scales) or all(scales >= 1)
  equal shapes: len(operands) == 1 or all(x.shape == operands[0].shape for x in operands)
  one scale: all(x is None or x.shape in ([], [1]) for x in operands[1:])
  no zero size: all(shape != 0)
  # ONNX Runtime does not load a Clip whose attributes cross. Absent ones are finite limits.
  ordered bounds: all(default(min, -largest(float32)) <= default(max, largest(float32)))
versions:
  Softmax: {before: 13, as: FlatSoftmax, when: last axis, defaults: {axis: 1}}
  LogSoftmax: {before: 13, as: FlatLogSoftmax, when: last axis, defaults: {axis: 1}}
  Hardmax: {before: 13, as: FlatHardmax, when: last axis, defaults: {axis: 1}}
  BatchNormalization:
    - {before: 14, results: 1}
    - {before: 9, requires: {spatial: 1}}
  GroupNormalization: {before: 21, opaque: its scale and bias are per group}
  Clip: {before: 11, when: ordered bounds}
  Dropout: {before: 12, unread: 1}
  Pad:
    - {before: 19, lacks: {mode: wrap}}
    - {before: 11, moved: {value: constant_value}}
  Resize:
    - {before: 19, lacks: {coordinate_transformation_mode: half_pixel_symmetric}}
    - before: 13
      empty: roi, scales
      dropped: {coordinate_transformation_mode: tf_half_pixel_for_nn}
    - before: 11
      inputs: x, scales
      when: never shrinks by nearest
      read_when: never shrinks by nearest
      ignored: {nearest_mode: not nearest}
      implies: {coordinate_transformation_mode: asymmetric, nearest_mode: floor}
      lacks: {mode: cubic}
  Upsample:
    before: 10
    as: Resize
    inputs: x, scales
    empty: roi
    when: may enlarge
    ignored: {nearest_mode: not nearest}
    implies: {coordinate_transformation_mode: asymmetric, nearest_mode: floor}
    lacks: {mode: cubic}
  Reshape: {before: 14, ignored: {allowzero: no zero size}}
  RoiAlign: {before: 16, implies: {coordinate_transformation_mode: output_half_pixel}}
  GridSample: {before: 20, renamed: {mode: {bilinear: linear, bicubic: cubic}}}
  DFT: {before: 20, defaults: {axis: 1}}
  TopK: {before: 10, vectors: k}
  Scan: {before: 9, opaque: it has a batch axis}
  Scatter: {before: 11, as: ScatterElements}
  ScatterElements: {before: 18, lacks: {reduction: "max, min"}}
  ScatterND: {before: 18, lacks: {reduction: "max, min"}}
  QuantizeLinear: {before: 13, when: one scale}
  DequantizeLinear: {before: 13, when: one scale}
  # ONNX Runtime needs it.
  GRU: {stated: hidden_size}
  LSTM: {stated: hidden_size}
  RNN: {stated: hidden_size}
  Max: {before: 8, when: equal shapes}
  Min: {before: 8, when: equal shapes}
  Sum: {before: 8, when: equal shapes}
  Mean: {before: 8, when: equal shapes}
