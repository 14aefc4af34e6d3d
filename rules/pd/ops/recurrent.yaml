dialect: pd
ops:
  rnn:
    doc: |
      Layers of LSTM or GRU over whole sequences, time first. `weights` has the input and the
      recurrent matrix of each layer and direction, and then their biases in the same order.
      `states` has the last `h`, and for an LSTM the last `c`.
    types:
      T: float
    operands:
      x: T[steps, N, input_size]
      h: T[num_layers * directions, N, hidden_size]
      c: optional(T[num_layers * directions, N, hidden_size])
      weights: variadic(T, min=4)
    attrs:
      dropout_prob: float(min=0, max=1, default=0)
      is_bidirec: bool(default=False)
      input_size: int(min=1)
      hidden_size: int(min=1)
      num_layers: int(min=1, default=1)
      mode: choice("LSTM", "GRU", default="LSTM")
      seed: int(default=0)
      is_test: bool(default=True)
    let: |
      D = 2 if is_bidirec else 1
      half = len(weights) // 2
      order = [0, 3, 1, 2] if mode == "LSTM" else [1, 0, 2]
      rows = len(order) * hidden_size
      widths = [hidden_size if i % 2 else input_size if i < 2 * D else D * hidden_size for i in range(half)]
      gates = [gate * hidden_size + i for gate in order for i in range(hidden_size)]
    where: |
      directions == D and len(weights) == 4 * D * num_layers
      (c is None) == (mode == "GRU")
      is_test or dropout_prob == 0
      all([w.shape == [rows, n] for w, n in zip(weights, widths)])
      all([b.shape == [rows] for b in weights[half:]])
    results:
      out: T[steps, N, D * hidden_size]
      states: variadic([tensor(T, [num_layers * D, N, hidden_size])] * (1 if c is None else 2))
    semantics: |
      first = [onnx.Unsqueeze(onnx.Gather(v, gates), [0]) for v in weights[:2 * D] + weights[half:half + 2 * D]]
      w, r = [onnx.Concat(*first[i:2 * D:2], axis=0) for i in (0, 1)]
      b = onnx.Reshape(onnx.Concat(*first[2 * D:], axis=0), [D, 2 * rows])
      given = [h] if c is None else [h, c]
      start = [onnx.Slice(v, [0], [D], [0]) for v in given]
      way = "bidirectional" if is_bidirec else "forward"
      lstm, lstm_h, lstm_c = onnx.LSTM(x, w, r, b, None, *start, hidden_size=hidden_size, direction=way) if mode == "LSTM" else [None] * 3
      gru, gru_h = onnx.GRU(x, w, r, b, None, *start, hidden_size=hidden_size, direction=way, linear_before_reset=True) if mode == "GRU" else [None] * 2
      layer = [lstm, lstm_h, lstm_c] if mode == "LSTM" else [gru, gru_h]
      y = onnx.Reshape(onnx.Transpose(layer[0], perm=[0, 2, 1, 3]), [0, 0, D * hidden_size])
      rest = [onnx.Slice(v, [D], [D * num_layers], [0]) for v in given if num_layers > 1] + [None] * (2 - len(given)) + weights[2 * D:half] + weights[half + 2 * D:]
      [*deeper] = [y] if num_layers == 1 else rnn(y, *rest, mode=mode, is_bidirec=is_bidirec, input_size=D * hidden_size, hidden_size=hidden_size, num_layers=num_layers - 1)
      out = deeper[0]
      states = layer[1:] if num_layers == 1 else [onnx.Concat(u, v, axis=0) for u, v in zip(layer[1:], deeper[1:])]
