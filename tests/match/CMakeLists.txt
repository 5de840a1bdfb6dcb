parlor_tests(match
    SOURCES any_setup.cpp every_table_test.cpp fresh_deal_test.cpp history_test.cpp large_saves_test.cpp
            length_test.cpp library_test.cpp random_play_test.cpp reasons_test.cpp rule_sets_test.cpp
            snapshot_test.cpp
    LINK parlor_catan_session parlor_catan_testing parlor_dare parlor_monopoly_session parlor_monopoly_testing)
target_compile_definitions(match-tests PRIVATE PARLOR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
# Millions of steps pass through this file's own templates.
set_source_files_properties(random_play_test.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
