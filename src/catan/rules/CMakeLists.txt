parlor_library(catan_rules
    SOURCES check.cpp edition.cpp figures.cpp grid.cpp invariants.cpp island.cpp legal.cpp names.cpp
            referee.cpp rules.cpp
    PUBLIC parlor_core)
