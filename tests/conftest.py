from hypothesis import settings

# The same examples on every run, and no deadlines: a busy machine is not a fault.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
