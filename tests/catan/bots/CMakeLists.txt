parlor_tests(catan-bots
    SOURCES bot_game.cpp counting_test.cpp games_test.cpp judgement_test.cpp learning_test.cpp secrecy_test.cpp
            trading_test.cpp
    LINK parlor_catan_bots parlor_catan_learning)
