# Each file drives Chromium against the built programs. tools/test installs the npm packages that they import.
file(GLOB scripts CONFIGURE_DEPENDS *.test.mjs)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME web_${name} COMMAND node ${script})
    set_tests_properties(web_${name} PROPERTIES ENVIRONMENT PARLOR_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()
