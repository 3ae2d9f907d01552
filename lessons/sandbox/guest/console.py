"""print() and input()."""

import builtins
import io
import sys

from . import channel

printed = 0
limit = 0
# While grading, surplus output is dropped and nobody is there to type.
grading = False


def write(stream: str, text: str) -> None:
    global printed
    room = limit - printed
    if text and room > 0:
        printed += min(len(text), room)
        channel.emit(stream, text[:room])
    if len(text) > room and not grading:
        channel.send("overflow")


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, stream: str) -> None:
        self.stream = stream

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        write(self.stream, text)
        return len(text)


class Keyboard(io.TextIOBase):
    def readable(self) -> bool:
        return True

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        try:
            return read_line() + "\n"
        except EOFError:
            return ""

    def read(self, size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, ""))


def read_line(prompt: object = "", /) -> str:
    if not isinstance(sys.stdin, Keyboard):
        return _builtin_input(prompt)
    # Without an answer the host ends the run here, where no `except:` can interfere.
    answer: str | None = None if grading else channel.send("input", str(prompt)[:limit])
    write("stdout", str(prompt))
    if answer is None:
        raise EOFError("EOF when reading a line")
    write("input", answer + "\n")
    return answer


_builtin_input = input


def install() -> None:
    vars(sys).update(stdin=Keyboard(), stdout=Output("stdout"), stderr=Output("stderr"))
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
    vars(builtins).update(input=read_line, exit=sys.exit, quit=sys.exit)
