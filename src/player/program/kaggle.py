"""Runs a ConnectX agent as Kaggle would. It is given to `python -c`, with the agent's file.

Each line of input is `{"load": CONFIGURATION}`, which starts a game, or `{"act": OBSERVATION}`.
Each is answered with a line that starts with `ok` or `error`.
"""

# `compile` would pass an import from `__future__` on to the agent's code.
# ruff: noqa: FA100

import sys

# A file in the current folder must not stand in for one of the modules below.
USER_PATH = list(sys.path)
sys.path[:] = [folder for folder in sys.path if folder]

import json
import operator
import os
import time
import traceback
from typing import Any, Callable, Dict, Set, TextIO, Tuple

# What Kaggle tells every agent, besides the rules and the time for a move.
CONFIGURATION: Dict[str, Any] = {"episodeSteps": 1000, "runTimeout": 1200, "agentTimeout": 60}
OVERAGE_SECONDS = 60


class AgentError(Exception):
    """What the agent did wrong, in words that follow its name."""


class Record(Dict[str, Any]):
    """Agents write both `obs.board` and `obs["board"]`."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(f"there is no {name!r} among {', '.join(self)}")
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


class Agent:
    """One run of the file, which lasts for one game."""

    def __init__(self, path: str, configuration: Dict[str, Any]) -> None:
        self.path = path
        self.configuration: Dict[str, Any] = dict(CONFIGURATION, __raw_path__=path, **configuration)
        self.overage: float = OVERAGE_SECONDS
        try:
            with open(path, "rb") as file:
                source = file.read()
        except OSError as error:
            raise AgentError(f"cannot be read: {error.strerror}") from None
        # With no __name__ of "__main__", the file's own trial games are not played.
        names: Dict[str, Any] = {}
        self.guard(lambda: exec(compile(source, path, "exec"), names))  # noqa: S102
        functions = [(name, value) for name, value in names.items() if callable(value)]
        if not functions:
            raise AgentError("defines no function, such as def agent(obs, conf)")
        self.name, self.function = functions[-1]

    def act(self, observation: Dict[str, Any]) -> int:
        arguments = [
            Record(observation, remainingOverageTime=self.overage),
            Record(self.configuration),
        ]
        if hasattr(self.function, "__code__"):
            del arguments[self.function.__code__.co_argcount :]
        started = time.perf_counter()
        try:
            column = self.column(self.guard(lambda: self.function(*arguments)))
        except AgentError as error:
            raise AgentError(f"{error} (Kaggle calls the last function: {self.name})") from None
        excess = time.perf_counter() - started - self.configuration["actTimeout"]
        self.overage = max(0, self.overage - max(0, excess))
        return column

    def column(self, action: Any) -> int:
        if action is None:
            warn(f"{self.name} returned None, which Kaggle plays as column 0")
            return 0
        if isinstance(action, bool) or not hasattr(action, "__index__"):
            raise AgentError(f"returned {action!r:.40}, which is not a column's number")
        if not isinstance(action, int):
            kind = type(action).__name__
            warn(f"{self.name} returned {kind}, which Kaggle refuses: return int(column)")
        return int(self.guard(lambda: operator.index(action)))

    def guard(self, work: Callable[[], Any]) -> Any:
        """Runs the agent's code. An exception is shown without the frames of this script."""
        try:
            return work()
        except (Exception, SystemExit) as error:  # noqa: BLE001
            frames = error.__traceback__
            while frames and frames.tb_frame.f_globals is globals():
                frames = frames.tb_next
            traceback.print_exception(type(error), error, frames)
            cause = traceback.format_exception_only(type(error), error)[-1].strip()
            own = [it for it in traceback.extract_tb(frames) if it.filename == self.path]
            line = own[-1].lineno if own else getattr(error, "lineno", None)
            where = f" at line {line}" if line else ""
            if isinstance(error, ImportError):
                where += f", under {sys.executable}"
            raise AgentError(f"raised {cause:.200}{where}") from None


warned: Set[str] = set()


def warn(text: str) -> None:
    if text not in warned:
        warned.add(text)
        print("note:", text, file=sys.stderr)


def take_pipes() -> Tuple[TextIO, TextIO]:
    """Keeps the referee's pipes from the agent, whose prints all go to standard error."""
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return requests, answers


def serve(path: str) -> None:
    requests, answers = take_pipes()
    # The agent may change folder, and its file is read again for each game.
    path = os.path.abspath(path)
    sys.path[:] = [*USER_PATH, os.path.dirname(path)]
    for request in map(json.loads, requests):
        try:
            if "load" in request:
                agent = Agent(path, request["load"])
                answer = "ok loaded"
            else:
                answer = f"ok {agent.act(request['act'])}"
        except AgentError as error:
            answer = "error " + " ".join(str(error).split())
        print(answer, file=answers, flush=True)


serve(sys.argv.pop())
