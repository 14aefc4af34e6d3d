dialect: pd
ops:
  rnn:
    doc: |
      Layers of LSTM over whole sequences, time first. `weights` has the input and the recurrent
      matrix of each layer and direction, and then their biases in the same order.
    types:
      T: float
    operands:
      x: T[steps, N, input_size]
      h: T[num_layers * directions, N, hidden_size]
      c: T[num_layers * directions, N, hidden_size]
      weights: variadic(T, min=4)
    attrs:
      dropout_prob: float(min=0, max=1, default=0)
      is_bidirec: bool(default=False)
      input_size: int(min=1)
      hidden_size: int(min=1)
      num_layers: int(min=1, default=1)
      mode: choice("LSTM", default="LSTM")
      seed: int(default=0)
      is_test: bool(default=True)
    let: |
      D = 2 if is_bidirec else 1
      half = len(weights) // 2
      rows = 4 * hidden_size
      widths = [hidden_size if i % 2 else input_size if i < 2 * D else D * hidden_size for i in range(half)]
      gates = [gate * hidden_size + i for gate in (0, 3, 1, 2) for i in range(hidden_size)]
    where: |
      directions == D and len(weights) == 4 * D * num_layers
      is_test or dropout_prob == 0
      all([w.shape == [rows, n] for w, n in zip(weights, widths)])
      all([b.shape == [rows] for b in weights[half:]])
    results:
      out: T[steps, N, D * hidden_size]
    semantics: |
      first = [onnx.Unsqueeze(onnx.Gather(v, gates), [0]) for v in weights[:2 * D] + weights[half:half + 2 * D]]
      w, r = [onnx.Concat(*first[i:2 * D:2], axis=0) for i in (0, 1)]
      b = onnx.Reshape(onnx.Concat(*first[2 * D:], axis=0), [D, 2 * rows])
      start = [onnx.Slice(v, [0], [D], [0]) for v in (h, c)]
      both = onnx.LSTM(x, w, r, b, None, *start, hidden_size=hidden_size, direction="bidirectional" if is_bidirec else "forward")
      y = onnx.Reshape(onnx.Transpose(both, perm=[0, 2, 1, 3]), [0, 0, D * hidden_size])
      rest = [onnx.Slice(v, [D], [D * num_layers], [0]) for v in (h, c) if num_layers > 1] + weights[2 * D:half] + weights[half + 2 * D:]
      y if num_layers == 1 else rnn(y, *rest, is_bidirec=is_bidirec, input_size=D * hidden_size, hidden_size=hidden_size, num_layers=num_layers - 1)
