"""Runs a ConnectX agent as Kaggle would. It is given to `python -c`, with the agent's file.

Each line of input is `{"load": RULES, "seconds": LIMIT}`, which starts a game, or
`{"act": OBSERVATION}`. Each is answered with a line that starts with `ok` or `error`. LIMIT is the
time for each move, or null for Kaggle's own clock.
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
from typing import Any, Callable, Dict, Optional, Set, TextIO, Tuple

# What Kaggle tells every agent, besides the rules and the time for a move.
CONFIGURATION: Dict[str, Any] = {"episodeSteps": 1000, "runTimeout": 1200, "agentTimeout": 60}

# On Kaggle, whatever a move takes beyond MOVE_SECONDS comes out of a bank that lasts one game.
MOVE_SECONDS = 2
BANK_SECONDS = 60
KAGGLE_CLOCK = f"{MOVE_SECONDS} s a move and a bank of {BANK_SECONDS} s, loading included"


class AgentError(Exception):
    """What the agent did wrong, in words that follow its name."""


class Record(Dict[str, Any]):
    """Agents write `obs.board`, `obs["board"]` and `vars(obs)`."""

    def __init__(self, **fields: Any) -> None:
        super().__init__()
        for name, value in fields.items():
            setattr(self, name, value)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"there is no {name!r} among {', '.join(vars(self))}")

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = vars(self)[name] = value


class Agent:
    """One run of the file, which lasts for one game."""

    def __init__(self, path: str, rules: Dict[str, int], seconds: Optional[float]) -> None:
        self.path = path
        self.has_kaggle_clock = seconds is None
        seconds = seconds or MOVE_SECONDS
        seconds = int(seconds) if seconds == int(seconds) else seconds
        self.configuration = dict(
            CONFIGURATION, actTimeout=seconds, timeout=seconds, __raw_path__=path, **rules
        )
        self.bank: float = BANK_SECONDS
        started = time.perf_counter()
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
        # Kaggle runs the file during the first move, so that move is charged for it.
        self.load_seconds = time.perf_counter() - started

    def act(self, observation: Dict[str, Any]) -> int:
        bank = self.bank if self.has_kaggle_clock else 0
        arguments = [Record(remainingOverageTime=bank, **observation), Record(**self.configuration)]
        if hasattr(self.function, "__code__"):
            del arguments[self.function.__code__.co_argcount :]
        started = time.perf_counter()
        try:
            column = self.column(self.guard(lambda: self.function(*arguments)))
        except AgentError as error:
            raise AgentError(f"{error} (Kaggle calls the last function: {self.name})") from None
        self.charge(time.perf_counter() - started)
        return column

    def charge(self, seconds: float) -> None:
        """Runs Kaggle's clock for one move. Under another time limit it only gives a warning."""
        self.bank -= max(0, self.load_seconds + seconds - MOVE_SECONDS)
        self.load_seconds = 0
        if self.bank < 0 and self.has_kaggle_clock:
            raise AgentError(f"ran out of time: Kaggle allows {KAGGLE_CLOCK}")
        if self.bank < 0:
            warn(f"at this pace {self.name} would lose on Kaggle, which allows {KAGGLE_CLOCK}")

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
            own = [call for call in traceback.extract_tb(frames) if call.filename == self.path]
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
                agent = Agent(path, request["load"], request["seconds"])
                answer = "ok loaded"
            else:
                answer = f"ok {agent.act(request['act'])}"
        except AgentError as error:
            answer = "error " + " ".join(str(error).split())
            # Further calls only look for the cause, so what they print would mislead.
            for output in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), output)
        print(answer, file=answers, flush=True)


serve(sys.argv.pop())
