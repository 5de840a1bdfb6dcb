set(engine
    cards.cpp check.cpp dealing.cpp debts.cpp figures.cpp moving.cpp odds.cpp property.cpp referee.cpp rules.cpp)
parlor_library(monopoly_rules SOURCES ${engine} edition.cpp invariants.cpp PUBLIC parlor_core)
parlor_hot_code(parlor_monopoly_rules)

# A roll passes through most of the engine's files, and compiled as one they can be inlined into each other.
set_target_properties(parlor_monopoly_rules PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(edition.cpp invariants.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Never built: it gives each of those files a compile command of its own, for clang-tidy and editors.
add_library(parlor_monopoly_engine_files OBJECT EXCLUDE_FROM_ALL ${engine})
target_link_libraries(parlor_monopoly_engine_files PRIVATE parlor_core)
