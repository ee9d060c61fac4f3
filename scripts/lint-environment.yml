# The checkers of ./kke lint. They get a prefix of their own: beside the compiler, clang-tools resolves to version 10.
name: kke-lint
channels:
  - conda-forge
dependencies:
  - clang-tools=22
  - clang-22
  - shellcheck=0.11
