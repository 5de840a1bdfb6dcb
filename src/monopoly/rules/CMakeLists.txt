parlor_library(monopoly_rules
    SOURCES cards.cpp check.cpp dealing.cpp debts.cpp edition.cpp figures.cpp invariants.cpp moving.cpp
            odds.cpp property.cpp referee.cpp rules.cpp
    PUBLIC parlor_core)

# A roll passes through most of these files, and compiled as one they can be inlined into each other.
set_target_properties(parlor_monopoly_rules PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(edition.cpp invariants.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
parlor_hot_code(parlor_monopoly_rules)
