dialect: pd
interfaces:
  feed:
    doc: Stands for an input of its function, which its attribute `name` names.
    ops: feed
  fetch:
    doc: Makes its operand an output of its function, which its attribute `name` names.
    ops: fetch
