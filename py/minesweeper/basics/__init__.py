"""What every other layer uses: refusals, long work in stages, and text as people type it."""
