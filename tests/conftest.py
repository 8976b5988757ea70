import gc

from hypothesis import settings

pytest_plugins = ["support.reported_rules"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# As `hitoribook build` sets it. With the default, searching for garbage takes much of the time of collecting the tests.
gc.set_threshold(200_000)
