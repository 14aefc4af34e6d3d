# Arithmetic on single numbers.
dialect: infrt
ops:
  constant.i32:
    traits: unfolded
    attrs:
      value: int
    results:
      y: scalar_type("int32")
  constant.i64:
    traits: unfolded
    attrs:
      value: int
    results:
      y: scalar_type("int64")
  constant.f32:
    traits: unfolded
    attrs:
      value: float
    results:
      y: scalar_type("float32")
  constant.f64:
    traits: unfolded
    attrs:
      value: float
    results:
      y: scalar_type("float64")

  add.i32:
    operands:
      a: int32[()]
      b: int32[()]
    results:
      y: scalar_type("int32")
    formula: a + b
  sub.i32:
    like: add.i32
    formula: a - b
  mul.i32:
    like: add.i32
    formula: a * b
  div.i32:
    like: add.i32
    formula: divide(a, b)
  add.i64:
    operands:
      a: int64[()]
      b: int64[()]
    results:
      y: scalar_type("int64")
    formula: a + b
  sub.i64:
    like: add.i64
    formula: a - b
  mul.i64:
    like: add.i64
    formula: a * b
  div.i64:
    like: add.i64
    formula: divide(a, b)
  add.f32:
    operands:
      a: float32[()]
      b: float32[()]
    results:
      y: scalar_type("float32")
    formula: a + b
  sub.f32:
    like: add.f32
    formula: a - b
  mul.f32:
    like: add.f32
    formula: a * b
  div.f32:
    like: add.f32
    formula: divide(a, b)
  add.f64:
    operands:
      a: float64[()]
      b: float64[()]
    results:
      y: scalar_type("float64")
    formula: a + b
  sub.f64:
    like: add.f64
    formula: a - b
  mul.f64:
    like: add.f64
    formula: a * b
  div.f64:
    like: add.f64
    formula: divide(a, b)

  print.i32:
    traits: effect
    operands:
      x: int32[()]
  print.i64:
    traits: effect
    operands:
      x: int64[()]
  print.f32:
    traits: effect
    operands:
      x: float32[()]
  print.f64:
    traits: effect
    operands:
      x: float64[()]

syntax:
  constant.i32: $value attr-dict
  constant.i64: $value attr-dict
  constant.f32: $value attr-dict
  constant.f64: $value attr-dict
  add.i32: operands attr-dict
  add.i64: operands attr-dict
  add.f32: operands attr-dict
  add.f64: operands attr-dict
  sub.i32: operands attr-dict
  sub.i64: operands attr-dict
  sub.f32: operands attr-dict
  sub.f64: operands attr-dict
  mul.i32: operands attr-dict
  mul.i64: operands attr-dict
  mul.f32: operands attr-dict
  mul.f64: operands attr-dict
  div.i32: operands attr-dict
  div.i64: operands attr-dict
  div.f32: operands attr-dict
  div.f64: operands attr-dict
  print.i32: operands attr-dict
  print.i64: operands attr-dict
  print.f32: operands attr-dict
  print.f64: operands attr-dict
