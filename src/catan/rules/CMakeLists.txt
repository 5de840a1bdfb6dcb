set(engine check.cpp figures.cpp legal.cpp referee.cpp rules.cpp)
set(apart edition.cpp grid.cpp invariants.cpp island.cpp names.cpp)
parlor_library(catan_rules SOURCES ${engine} ${apart} PUBLIC parlor_core)
parlor_hot_code(parlor_catan_rules)

# A move passes through most of the engine's files, and compiled as one they can be inlined into each other.
set_target_properties(parlor_catan_rules PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Never built: it gives each of those files a compile command of its own, for clang-tidy and editors.
add_library(parlor_catan_engine_files OBJECT EXCLUDE_FROM_ALL ${engine})
target_link_libraries(parlor_catan_engine_files PRIVATE parlor_core)
