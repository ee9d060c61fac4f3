# The tools and libraries that ./kke installs into its private prefix.
name: kke
channels:
  - conda-forge
dependencies:
  # Compiler and build
  - gxx_linux-64=14
  - sysroot_linux-64=2.34
  - cmake=4
  - ninja=1
  - ccache=4
  - mold=2
  - pkg-config=0.29
  # Window, pads and drawing
  - sdl3=3.4
  - shaderc=2026
  - libvulkan-loader=1.4
  - libvulkan-headers=1.4
  - mesa-lavapipe=26
  - vulkan-validation-layers=1.4
  # Engine libraries
  - jolt-physics=5.5
  - assimp=6.0
  - meshoptimizer=1.0
  - libarchive=3.8=lgpl*
  - zlib=1
  - imgui=1.92
  - openal-soft=1.25
  - lua=5.4
  - glm=1.0
  - tbb-devel=2023
  - nlohmann_json=3.12
  - yaml-cpp=0.8
  - spdlog=1.17
  - cli11=2.7
  - libsodium=1.0
  # Tests and benchmarks
  - gtest=1.17
  - rapidcheck=2023.4
  - benchmark=1.9
