dialect: trt
rules:
  graph-to-engine:
    match: |
      [*outs] = pd.graph(*args, body=body)
    rewrite: |
      context = hoist(phi_dt.create_context.gpu())
      engine = create_engine(*args, run_once=True, body=body)
      tensors = compute(engine, context)
      [*outs] = [dt.tensor_list_get_tensor(tensors, id=i) for i in range(len(outs))]
    exact: value
