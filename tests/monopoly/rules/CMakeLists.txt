# A library, so that it is optimised and other folders' tests can share it.
parlor_library(monopoly_testing SOURCES auditor.cpp fuzzer.cpp scenario.cpp PUBLIC parlor_monopoly_rules)
target_include_directories(parlor_monopoly_testing PUBLIC ${PROJECT_SOURCE_DIR}/tests)

parlor_tests(monopoly-rules
    SOURCES cards_test.cpp dealing_test.cpp debt_test.cpp edition_test.cpp house_rules_test.cpp
            landings_test.cpp property_test.cpp speed_die_test.cpp turn_test.cpp
    LINK parlor_monopoly_testing)
