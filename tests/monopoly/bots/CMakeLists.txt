parlor_tests(monopoly-bots
    SOURCES baseline_test.cpp bot_game.cpp games_test.cpp judgement_test.cpp terms_test.cpp trading_test.cpp
    LINK parlor_monopoly_bots parlor_monopoly_testing)
