"""Tables with no server: what the static site's worker runs, under Pyodide."""
