parlor_engine(catan_rules
    HOT check.cpp figures.cpp legal.cpp random_play.cpp referee.cpp rules.cpp
    COLD card_words.cpp edition.cpp exhaustion.cpp grid.cpp invariants.cpp island.cpp names.cpp standard.cpp
         maps/balance.cpp maps/blueprint.cpp maps/island_json.cpp maps/land.cpp maps/map_faults.cpp
         maps/map_json.cpp maps/map_text.cpp maps/shuffle.cpp maps/survey.cpp maps/usual_mix.cpp)
