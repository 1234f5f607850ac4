"""The log, which goes to standard error. Most runs log nothing, so `logging` is loaded late."""


def warn(text: str, error: Exception | None = None) -> None:
    """If `error` is given, its traceback is logged too."""
    import logging

    logging.basicConfig(format="%(name)s: %(message)s")
    logging.getLogger("crime-scanner").warning(text, exc_info=error)
