# The manual as a site: ./kke docs --site. Paths in the navigation start at the repository's root.
site_name: KKE
site_description: A C++ engine for living 3D worlds
site_dir: build/site
docs_dir: scripts/site/static
hooks: [scripts/site/hook.py]
strict: true

nav:
  - Home: README.md
  - Make a game:
      - Tutorial: docs/tutorial.md
      - The kke program: docs/tool.md
      - Asset packs: docs/packs.md
      - Giving it to a friend: docs/shipping.md
      - In your CMake project: docs/cmake.md
  - Cookbook:
      - Contents: docs/cookbook/README.md
      - docs/cookbook/first-steps.md
      - docs/cookbook/input.md
      - docs/cookbook/cameras.md
      - docs/cookbook/moving.md
      - docs/cookbook/physics.md
      - docs/cookbook/animation.md
      - docs/cookbook/creatures.md
      - docs/cookbook/sound.md
      - docs/cookbook/effects.md
      - docs/cookbook/sea.md
      - docs/cookbook/interface.md
      - docs/cookbook/online.md
      - docs/cookbook/cpp.md
  - Games:
      - games/farm_demo/README.md
      - games/sea_demo/README.md
      - games/template/README.md
      - games/pet_companion/README.md
      - games/kke_demo/README.md
      - games/sandbox/README.md
      - games/cookbook/README.md
  - Engine:
      - docs/architecture.md
      - Foundations:
          - docs/application.md
          - docs/core.md
          - docs/lua.md
          - docs/script-vm.md
      - Levels:
          - docs/scenes.md
          - docs/world.md
          - docs/physics.md
          - docs/breakables.md
          - docs/water.md
      - Creatures:
          - docs/ai.md
          - docs/orders.md
          - docs/teaching.md
          - docs/navigation.md
          - docs/herd.md
      - Players:
          - docs/player.md
          - docs/locomotion.md
          - docs/cameras.md
          - docs/input.md
          - docs/split-screen.md
          - docs/online.md
      - Art:
          - docs/assets.md
          - docs/kit.md
          - docs/creatures.md
          - docs/mannequin.md
          - docs/characters.md
          - docs/animation.md
      - Picture and sound:
          - docs/rendering.md
          - docs/moods.md
          - docs/particles.md
          - docs/crowds.md
          - docs/interface.md
          - docs/sound.md
  - Reference:
      - docs/lua-reference.md
      - Kit reference: docs/kit-reference.md
      - docs/formats.md
      - docs/promises.md
      - docs/performance.md
      - docs/robustness.md
  - Contributing:
      - docs/contributing.md
      - docs/building.md
      - docs/porting.md

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  font: false
  logo: look/logo.svg
  favicon: look/logo.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.sections
    - navigation.tabs
    - navigation.tabs.sticky
    - search.highlight
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }
extra_css: [look/site.css]

plugins:
  - search:
      separator: '[\s\-,:;!=\[\]()"`/{}]+|\.(?!\d)'
  - offline
extra:
  generator: false
  # The hook writes this. Without one of this name, the offline plugin would load a script from another host.
  polyfills: [look/iframe-worker.js]

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } } # As a Git host names headings.
