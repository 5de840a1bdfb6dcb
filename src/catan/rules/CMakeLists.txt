parlor_engine(catan_rules
    HOT check.cpp figures.cpp legal.cpp random_play.cpp referee.cpp rules.cpp
    COLD edition.cpp grid.cpp invariants.cpp island.cpp names.cpp standard.cpp)
