# Layers that move, select or convert elements.
dialect: trt
ops:
  Shuffle:
    doc: A transpose, a reshape and a second transpose, each optional. A 0 copies a size.
    types:
      T: &elements float32 | float16 | bfloat16 | int32 | int64 | bool
    operands:
      x: T[*dims]
      reshape: optional(ints(min=-1))
    attrs:
      first_transpose: optional(permutation(len(dims)))
      second_transpose: optional(permutation(len(default(reshape, dims))))
      zero_is_placeholder: bool(default=True)
    let: |
      turned = dims if first_transpose is None else [dims[i] for i in first_transpose]
      sizes = turned if reshape is None else reshaped(turned, reshape, not zero_is_placeholder)
    results:
      y: T[*(sizes if second_transpose is None else [sizes[i] for i in second_transpose])]
    semantics: |
      a = x if first_transpose is None else onnx.Transpose(x, perm=first_transpose)
      b = a if reshape is None else onnx.Reshape(a, reshape, allowzero=not zero_is_placeholder)
      b if second_transpose is None else onnx.Transpose(b, perm=second_transpose)

  Concatenation:
    doc: Joins tensors along an axis.
    types:
      T: *elements
    operands:
      xs: variadic(T, min=1)
    attrs:
      axis: axis(shared_rank(xs))
    results:
      y: T[*joined(xs, axis)]
    semantics: onnx.Concat(*xs, axis=axis)

  Slice:
    doc: Takes `size` elements along each of `axes`, `stride` apart from `start`, all in bounds.
    types:
      T: *elements
    operands:
      x: T[*dims]
    attrs:
      axes: axis_list(len(dims))
      start: ints(len(axes), min=0)
      size: ints(len(axes), min=1)
      stride: ints(len(axes), min=1, default=1)
    where: all(start[i] + (size[i] - 1) * stride[i] < dims[axes[i]] for i in range(len(axes)))
    results:
      y: T[*replaced(dims, axes, size)]
    semantics: |
      ends = [first + count * step for first, count, step in zip(start, size, stride)]
      onnx.Slice(x, starts=start, ends=ends, axes=axes, steps=stride)

  Padding:
    doc: Adds zeros around the last two axes of a tensor of rank 4.
    types:
      T: &floats float32 | float16 | bfloat16
    operands:
      x: T[N, C, H, W]
    attrs:
      pre_padding: ints(2, min=0)
      post_padding: ints(2, min=0)
    results:
      y: T[N, C, H + pre_padding[0] + post_padding[0], W + pre_padding[1] + post_padding[1]]
    semantics: onnx.Pad(x, pads=[*pre_padding, *post_padding], axes=[2, 3])

  Gather:
    doc: Takes whole slices along an axis. A negative index counts from the end.
    types:
      T: *elements
      I: index
    operands:
      x: T[*dims]
      indices: I[*picks]
    attrs:
      axis: axis(len(dims), default=0)
    results:
      y: T[*dims[:axis], *picks, *dims[axis + 1:]]
    semantics: onnx.Gather(x, indices, axis=axis)

  Resize:
    doc: Resizes by scales or to sizes, by the nearest element or linearly.
    types:
      T: *floats
    operands:
      x: T[*dims]
      scales: optional(floats(len(dims), min=0))
      sizes: optional(ints(len(dims), min=0))
    attrs:
      mode: choice("nearest", "linear", default="nearest")
      coordinate_transformation: |
        choice("align_corners", "asymmetric", "half_pixel", default="asymmetric")
      nearest_rounding: choice("half_up", "half_down", "floor", "ceil", default="floor")
    results:
      y: T[*resized(dims, range(len(dims)), scales, sizes, "stretch", False)]
    semantics: |
      rounding = ("round_prefer_ceil" if nearest_rounding == "half_up" else
                  "round_prefer_floor" if nearest_rounding == "half_down" else nearest_rounding)
      onnx.Resize(x, None, scales, sizes, mode=mode, nearest_mode=rounding,
                  coordinate_transformation_mode=coordinate_transformation)

  Cast:
    doc: Converts each element to another dtype.
    types:
      T: *elements
    operands:
      x: T[*dims]
    attrs:
      to: dtype(float32, float16, bfloat16, int32, int64, "bool")
    results:
      y: to[*dims]
    semantics: onnx.Cast(x, to=to)

  Shape:
    doc: The sizes of a tensor.
    types:
      T: *elements
    operands:
      x: T[*dims]
    results:
      shape: int64[len(dims)]
    contents: dims
    semantics: onnx.Shape(x)
