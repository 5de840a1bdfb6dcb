# A library, so that it is optimised and other folders' tests can share it.
parlor_library(catan_testing
    SOURCES auditor.cpp brute_force.cpp fuzzer.cpp places.cpp scenario.cpp
    PUBLIC parlor_catan_rules)
target_include_directories(parlor_catan_testing PUBLIC ${PROJECT_SOURCE_DIR}/tests)

parlor_tests(catan-rules
    SOURCES building_test.cpp cards_test.cpp friendly_robber_test.cpp island_test.cpp
            partners_test.cpp soak_test.cpp trading_test.cpp turn_test.cpp
    LINK parlor_catan_testing parlor_catan_bots)
# Whole games are played in this file's own templates.
set_source_files_properties(soak_test.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)

parlor_tests(catan-maps
    SOURCES maps/faults_test.cpp maps/format_test.cpp maps/shuffle_test.cpp
    LINK parlor_catan_rules)
target_compile_definitions(catan-maps-tests PRIVATE PARLOR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
