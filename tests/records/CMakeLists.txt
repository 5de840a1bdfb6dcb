parlor_tests(records SOURCES counting_test.cpp keeping_test.cpp rating_test.cpp
    LINK parlor_records parlor_monopoly_review parlor_catan_review)
target_compile_definitions(records-tests PRIVATE PARLOR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
