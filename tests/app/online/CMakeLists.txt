parlor_tests(meeting
    SOURCES circle.cpp hosting_test.cpp lobby_test.cpp tickets_test.cpp whole_games_test.cpp LINK parlor_driver)
target_compile_definitions(meeting-tests PRIVATE PARLOR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
