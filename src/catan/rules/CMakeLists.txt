parlor_library(catan_rules
    SOURCES check.cpp edition.cpp figures.cpp grid.cpp invariants.cpp island.cpp legal.cpp names.cpp
            referee.cpp rules.cpp
    PUBLIC parlor_core)

# A move passes through most of these files, and compiled as one they can be inlined into each other.
set_target_properties(parlor_catan_rules PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(edition.cpp grid.cpp invariants.cpp island.cpp names.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
parlor_hot_code(parlor_catan_rules)
