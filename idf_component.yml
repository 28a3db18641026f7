version: "0.2.0"
description: "Draws dot-matrix and bitmap-font text straight into framebuffers"
license: "MIT"
files:
  exclude: ["**/*"]
  include: ["include/**/*", "src/**/*", "CMakeLists.txt", "cmake/esp-idf.cmake", "idf_component.yml",
            "LICENSE*", "fonts/LICENSE*", "README.md"]
