pipelines:
  default:
    exact: real
    rounds: 4
    stages:
      - name: simplify
