dialect: onnx
ops:
  RNN:
    doc: A plain recurrent layer. Steps come first in `x`, or with `layout` the batch does.
    since: 1
    traits: lengths
    types:
      T: float
    operands:
      x: T[A, B, I]
      w: T[D, H, I]
      r: T[D, H, H]
      b: optional(T[D, 2 * H])
      sequence_lens: optional(int32[A if layout else B])
      initial_h: optional(T[A if layout else D, D if layout else B, H])
    attrs:
      hidden_size: int(min=1, default=H)
      direction: choice("forward", "reverse", "bidirectional", default="forward")
      layout: bool(default=False)
      activations: optional(strings)
      activation_alpha: optional(floats)
      activation_beta: optional(floats)
      clip: optional(float)
    let: |
      steps = [A, B, D, H] if layout else [A, D, B, H]
      state = [A, D, H] if layout else [D, B, H]
    where: |
      hidden_size == H
      D == (2 if direction == "bidirectional" else 1)
    results:
      y: T[*steps]
      y_h: optional(T[*state])
    folds_if: False
  GRU:
    doc: A recurrent layer with update and reset gates.
    since: 1
    like: RNN
    operands:
      x: T[A, B, I]
      w: T[D, 3 * H, I]
      r: T[D, 3 * H, H]
      b: optional(T[D, 6 * H])
      sequence_lens: optional(int32[A if layout else B])
      initial_h: optional(T[A if layout else D, D if layout else B, H])
    attrs:
      hidden_size: int(min=1, default=H)
      direction: choice("forward", "reverse", "bidirectional", default="forward")
      layout: bool(default=False)
      activations: optional(strings)
      activation_alpha: optional(floats)
      activation_beta: optional(floats)
      clip: optional(float)
      linear_before_reset: bool(default=False)
    folds_if: False
  LSTM:
    doc: A recurrent layer with a memory cell and input, output and forget gates.
    since: 1
    like: RNN
    operands:
      x: T[A, B, I]
      w: T[D, 4 * H, I]
      r: T[D, 4 * H, H]
      b: optional(T[D, 8 * H])
      sequence_lens: optional(int32[A if layout else B])
      initial_h: optional(T[A if layout else D, D if layout else B, H])
      initial_c: optional(T[A if layout else D, D if layout else B, H])
      p: optional(T[D, 3 * H])
    attrs:
      hidden_size: int(min=1, default=H)
      direction: choice("forward", "reverse", "bidirectional", default="forward")
      layout: bool(default=False)
      activations: optional(strings)
      activation_alpha: optional(floats)
      activation_beta: optional(floats)
      clip: optional(float)
      input_forget: bool(default=False)
    results:
      y: T[*steps]
      y_h: optional(T[*state])
      y_c: optional(T[*state])
    folds_if: False
