find_program(MSGFMT msgfmt REQUIRED)
set(polish_catalog ${test_catalogs}/pl/LC_MESSAGES/parlor.mo)
add_custom_command(
    OUTPUT ${polish_catalog}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${test_catalogs}/pl/LC_MESSAGES
    COMMAND ${MSGFMT} --check-format --output-file ${polish_catalog} ${CMAKE_CURRENT_SOURCE_DIR}/pl.po
    DEPENDS pl.po)

parlor_tests(text SOURCES language_test.cpp message_test.cpp ${polish_catalog} LINK parlor_text parlor_pseudo_language)

# Debian's own Python is the one that sees polib.
add_test(NAME messages COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/messages_test.py)
set_tests_properties(messages PROPERTIES ENVIRONMENT PARLOR_PSEUDO_CATALOG=${pseudo_catalog})
