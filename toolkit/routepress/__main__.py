from routepress.cli import main

if __name__ == "__main__":
    try:
        main()
    finally:
        # After a Ctrl-C inside any `exec`, such as a dataclass's, `python -m` drops our exit code
        # and dies by the signal. The next `exec` clears that mark.
        exec("")
