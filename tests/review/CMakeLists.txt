parlor_tests(review
    SOURCES chances_test.cpp coach_games_test.cpp coach_method_test.cpp dice_test.cpp facts_test.cpp spectator_test.cpp subjects.cpp
    LINK parlor_calibration)
target_compile_definitions(review-tests PRIVATE PARLOR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
