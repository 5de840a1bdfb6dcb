parlor_engine(monopoly_rules
    HOT cards.cpp check.cpp dealing.cpp debts.cpp figures.cpp moving.cpp odds.cpp property.cpp referee.cpp rules.cpp
        speed_die.cpp
    COLD edition.cpp invariants.cpp standard.cpp theme.cpp)
# Small values are copied just after a field of them changes, and a vector load would wait for that store.
target_compile_options(parlor_monopoly_rules PRIVATE -fno-tree-vectorize)
