pipelines:
  default:
    exact: real
    rounds: 4
    stages:
      - name: shapes
        passes: merge-shape-values
        rules: onnx/shapes
      - name: simplify
        passes: rebuild-shape-values
        rules: onnx/shapes
