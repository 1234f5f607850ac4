"""The real drivers. They know no game."""

CLOSE_S = 3.0
"""The longest that closing a driver waits for its thread, which as a rule ends at once. It allows
for a frame on a slow bus and the I2C driver's time-out of a second, on a busy Pi. systemd waits
longer than this for us to stop."""
