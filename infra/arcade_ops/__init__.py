"""The `arcade` command: toolchain, local stack and checks. None of it is deployed."""
