# What builds the manual as a site, and checks its hook. It gets a prefix of its own, so that a game needs no Python.
name: kke-site
channels:
  - conda-forge
dependencies:
  - mkdocs=1.6
  - mkdocs-material=9.7
  - mypy=2
