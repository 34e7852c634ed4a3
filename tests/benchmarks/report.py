"""Prints each measurement beside its target."""


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def report(name, value, unit, at_most=None, at_least=None):
    target = ""
    if at_most is not None:
        target = f"at most {at_most:g}: {'met' if value <= at_most else 'MISSED'}"
    if at_least is not None:
        target = f"at least {at_least:g}: {'met' if value >= at_least else 'MISSED'}"
    print(f"  {name:<66}{value:>10.{3 if value < 1 else 2}f} {unit:<4}{target}", flush=True)
