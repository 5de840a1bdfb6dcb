parlor_library(catan_bots
    SOURCES bots.cpp counting.cpp discarding.cpp features.cpp judge.cpp manners.cpp network.cpp network_file.cpp opening.cpp planner.cpp player.cpp
            prospects.cpp reasons.cpp robber.cpp rules_of_thumb.cpp situation.cpp steps.cpp style.cpp
            trading.cpp turn.cpp worlds.cpp
            winning/finisher.cpp winning/hidden_hands.cpp winning/layouts.cpp winning/payment.cpp winning/road_map.cpp
            winning/stakes.cpp winning/sure_win.cpp winning/winning_move.cpp
    PUBLIC parlor_catan_rules)
parlor_hot_code(parlor_catan_bots)
