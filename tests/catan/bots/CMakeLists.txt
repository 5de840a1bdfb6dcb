# A library, so that it is optimised.
parlor_library(catan_endgames SOURCES brute_force.cpp endgames.cpp PUBLIC parlor_catan_rules)
target_include_directories(parlor_catan_endgames PUBLIC ${PROJECT_SOURCE_DIR}/tests)

parlor_tests(catan-bots
    SOURCES bot_game.cpp counting_test.cpp effort_test.cpp expert_test.cpp games_test.cpp judgement_test.cpp
            learning_test.cpp partners_test.cpp reasons_test.cpp robber_test.cpp secrecy_test.cpp trading_test.cpp
            waste_test.cpp winning_test.cpp
            claims/board_claims.cpp claims/card_claims.cpp claims/claims.cpp claims/claims_test.cpp
            claims/trade_claims.cpp
    LINK parlor_catan_bots parlor_catan_endgames parlor_catan_training parlor_catan_session)
