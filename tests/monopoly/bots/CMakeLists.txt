parlor_tests(monopoly-bots
    SOURCES bot_game.cpp games_test.cpp judgement_test.cpp trading_test.cpp
    LINK parlor_monopoly_bots parlor_monopoly_testing)
