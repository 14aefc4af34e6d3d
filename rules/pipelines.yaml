pipelines:
  default:
    exact: real
    rounds: 4
    stages:
      - name: shapes
        passes: inline-functions, merge-shape-values
        rules: onnx/shapes, onnx/identities, onnx/casts, onnx/control, onnx/sequences
      - name: simplify
        passes: drop-index-grids, rebuild-shape-values
        rules: >
          onnx/shapes, onnx/identities, onnx/casts, onnx/control, onnx/sequences, onnx/algebra,
          onnx/reshapes, onnx/transposes, onnx/slices, onnx/pads, onnx/comparisons,
          onnx/reductions, onnx/activations, onnx/gates, onnx/norms, onnx/attention,
          onnx/convolutions, onnx/products
      # Last, because these hide the spellings that the fusions look for.
      - name: share
        rules: onnx/heads, onnx/products, onnx/transposes
      - name: siblings
        rules: onnx/siblings

  gpu:
    doc: Makes the ops of the fused dialect. It follows the default pipeline.
    exact: real
    stages:
      - name: fuse products
        rules: fused/products, fused/attention, fused/convolutions
      - name: fuse norms
        rules: fused/norms, fused/layout
