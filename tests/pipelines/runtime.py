"""ONNX Runtime with its optimisations off, in a process of its own: odd inputs can crash it."""

import multiprocessing
from functools import cache

_SECONDS = 60


class Refused(Exception):
    """ONNX Runtime does not load the model, or does not run it on one feed."""


def run(proto, feeds):
    """For each feed its outputs, or else a `Refused`. Raises one if the model does not load."""
    process, pipe = _worker()
    names = [value.name for value in proto.graph.input]
    pipe.send((proto.SerializeToString(), [dict(zip(names, feed, strict=True)) for feed in feeds]))
    answers = []
    try:
        while len(answers) <= len(feeds) and pipe.poll(_SECONDS):
            answers.append(pipe.recv())
            if answers[0]:
                raise answers[0]
    except EOFError:
        pass
    if len(answers) > len(feeds):
        return answers[1:]
    process.kill()
    _worker.cache_clear()
    if not answers:
        raise Refused("it crashed while loading")
    return [*answers[1:], Refused("it crashed"), *run(proto, feeds[len(answers) :])]


@cache
def _worker():
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe):
    import onnxruntime as ort

    ort.set_default_logger_severity(4)
    options = ort.SessionOptions()
    options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    options.intra_op_num_threads = 1
    while True:
        try:
            model, feeds = pipe.recv()
        except EOFError:
            return
        session = _attempt(ort.InferenceSession, model, options, ["CPUExecutionProvider"])
        if isinstance(session, Refused):
            pipe.send(session)
            continue
        pipe.send(None)
        for feed in feeds:
            pipe.send(_attempt(session.run, None, feed))


def _attempt(function, *arguments):
    try:
        return function(*arguments)
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        return Refused(" ".join(str(error).split())[-400:])
