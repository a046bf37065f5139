"""The tests. A package, so that they and the benchmarks can import `tests.harness`."""
