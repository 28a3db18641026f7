# Someone else's project, built against an installed dotblit.
cmake_minimum_required(VERSION 3.13)
project(user C CXX)
find_package(dotblit 0.1 REQUIRED COMPONENTS io)

configure_file(user.c user.cpp COPYONLY)
add_executable(user_c user.c)
add_executable(user_cxx ${CMAKE_CURRENT_BINARY_DIR}/user.cpp)
set_target_properties(user_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(user_c PRIVATE dotblit::io)
target_link_libraries(user_cxx PRIVATE dotblit::io)
