"""Where the process starts, so that Ctrl-C ends it quietly even while its modules load."""

import signal
import sys

_interrupted = False


def _interrupt(*_: object) -> None:
    global _interrupted
    _interrupted = True
    raise KeyboardInterrupt


def main() -> int:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        from game import cli

        return cli.main()
    except BaseException:
        # A library that is being loaded may turn the interruption into an error of its own.
        if _interrupted:
            return 130
        raise
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


if __name__ == "__main__":
    sys.exit(main())
