# The catalog of a made-up language, for the tests: every message, accented and 40% longer.
set(test_catalogs ${PROJECT_BINARY_DIR}/test-locale)
set(pseudo_catalog ${test_catalogs}/pseudo/LC_MESSAGES/parlor.mo)
file(GLOB_RECURSE worded_files CONFIGURE_DEPENDS include/*.hpp src/*.cpp src/*.hpp data/*.json)
add_custom_command(
    OUTPUT ${pseudo_catalog}
    COMMAND /usr/bin/python3 -B ${PROJECT_SOURCE_DIR}/tools/messages.py pseudo ${pseudo_catalog}
    DEPENDS ${PROJECT_SOURCE_DIR}/tools/messages.py ${worded_files}
    COMMENT "Making the pseudo-language")
add_custom_target(pseudo_catalog DEPENDS ${pseudo_catalog})

# Tests that link this find the language "pseudo" in the folder PARLOR_TEST_CATALOGS.
add_library(parlor_pseudo_language INTERFACE)
add_dependencies(parlor_pseudo_language pseudo_catalog)
target_compile_definitions(parlor_pseudo_language INTERFACE PARLOR_TEST_CATALOGS="${test_catalogs}")
