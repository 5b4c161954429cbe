from hypothesis import HealthCheck, settings

# The same examples on every run, and no test that depends on the speed of the machine.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
