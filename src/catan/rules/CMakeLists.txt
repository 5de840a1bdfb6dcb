parlor_engine(catan_rules
    HOT check.cpp figures.cpp legal.cpp random_play.cpp referee.cpp rules.cpp
    COLD edition.cpp grid.cpp invariants.cpp island.cpp names.cpp standard.cpp
         maps/blueprint.cpp maps/island_json.cpp maps/map_json.cpp)
