parlor_engine(monopoly_rules
    HOT cards.cpp check.cpp dealing.cpp debts.cpp figures.cpp moving.cpp odds.cpp property.cpp referee.cpp rules.cpp
    COLD edition.cpp invariants.cpp)
