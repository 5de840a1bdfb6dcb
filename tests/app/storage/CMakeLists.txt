parlor_tests(storage SOURCES safety_test.cpp saving_test.cpp settings_test.cpp LINK parlor_driver)
target_compile_definitions(storage-tests PRIVATE PARLOR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
parlor_script_test(exit exit_test.py ${display})
set_tests_properties(exit PROPERTIES RESOURCE_LOCK display)
