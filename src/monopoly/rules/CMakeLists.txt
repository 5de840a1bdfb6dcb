parlor_library(monopoly_rules
    SOURCES cards.cpp check.cpp dealing.cpp debts.cpp edition.cpp figures.cpp invariants.cpp moving.cpp
            property.cpp referee.cpp rules.cpp
    PUBLIC parlor_core)
