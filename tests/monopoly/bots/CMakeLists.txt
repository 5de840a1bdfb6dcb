# A library, so that it is optimised.
parlor_library(monopoly_exploits SOURCES exploiter.cpp tricks.cpp
    PUBLIC parlor_monopoly_bots parlor_monopoly_testing)

# Likewise.
parlor_library(monopoly_brute_force SOURCES audit.cpp brute_force.cpp positions.cpp
    PUBLIC parlor_monopoly_testing)

add_executable(monopoly-exploits exploit_main.cpp)
target_link_libraries(monopoly-exploits PRIVATE parlor_monopoly_exploits)

parlor_tests(monopoly-bots
    SOURCES baseline_test.cpp bot_game.cpp claims.cpp expert_test.cpp exploits_test.cpp games_test.cpp
            house_rules_test.cpp judgement_test.cpp last_round_test.cpp playouts_test.cpp reasons_test.cpp
            ruin_test.cpp speed_die_test.cpp terms_test.cpp trading_test.cpp waste_test.cpp
    LINK parlor_monopoly_brute_force parlor_monopoly_exploits)
