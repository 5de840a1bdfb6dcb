parlor_tests(record-screens SOURCES screens_test.cpp LINK parlor_driver)
target_compile_definitions(record-screens-tests PRIVATE PARLOR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
