# Tests preload this into the programs that they start. It lies beside those programs.
add_library(seeded-chance MODULE seeded_chance.cpp)
target_link_libraries(seeded-chance PRIVATE parlor_options)
target_include_directories(seeded-chance PRIVATE ${PROJECT_SOURCE_DIR}/tests)
set_target_properties(seeded-chance PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
# A launcher loads it too, and a sanitizer's runtime cannot be loaded into a program that was built without it.
target_compile_options(seeded-chance PRIVATE -fno-sanitize=all)
target_link_options(seeded-chance PRIVATE -fno-sanitize=all)
