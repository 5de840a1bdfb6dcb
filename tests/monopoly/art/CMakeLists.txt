parlor_tests(monopoly-art SOURCES paint_test.cpp theme_pictures_test.cpp themes_test.cpp
    LINK parlor_monopoly_art parlor_monopoly_session parlor_pseudo_language)
set_source_files_properties(themes_test.cpp PROPERTIES
    COMPILE_DEFINITIONS THEMES_PAGE="${PROJECT_SOURCE_DIR}/docs/themes.md")
