parlor_tests(ui SOURCES glyph_atlas_test.cpp text_field_test.cpp text_test.cpp LINK parlor_ui)
