# dotblit as a component of ESP-IDF: the core alone.
# ESP-IDF first runs this as a script, which cannot watch files, to learn what it requires.
if(NOT CMAKE_BUILD_EARLY_EXPANSION)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${COMPONENT_DIR}/src/*.c")
endif()
idf_component_register(SRCS ${sources} INCLUDE_DIRS "${COMPONENT_DIR}/include"
  PRIV_INCLUDE_DIRS "${COMPONENT_DIR}/src")

# ESP-IDF's default is -Og, at which drawing is slower, larger, and takes up to twice the stack.
# Before 5.2, that choice was named DEFAULT.
if(CONFIG_COMPILER_OPTIMIZATION_DEBUG OR CONFIG_COMPILER_OPTIMIZATION_DEFAULT)
  target_compile_options(${COMPONENT_LIB} PRIVATE -O2)
endif()
