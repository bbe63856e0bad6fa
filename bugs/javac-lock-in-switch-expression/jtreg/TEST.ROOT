# Marks this folder as a test suite, so that `jtreg .` runs here.
