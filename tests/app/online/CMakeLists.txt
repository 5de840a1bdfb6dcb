parlor_tests(meeting
    SOURCES circle.cpp hosting_test.cpp lobby_test.cpp tickets_test.cpp whole_games_test.cpp
            ../../support/seeded_chance.cpp
    LINK parlor_driver)
target_compile_definitions(meeting-tests PRIVATE PARLOR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

# In memory, a commit waits for no disk.
parlor_tests(online-table
    SOURCES circle.cpp clicked_games_test.cpp isle_table_test.cpp party.cpp quay_table_test.cpp table_layout_test.cpp
            table_room_test.cpp ../catan/clicking.cpp ../monopoly/clicking.cpp
    LINK parlor_driver parlor_repeatable
    LAUNCHER env TMPDIR=/dev/shm)
