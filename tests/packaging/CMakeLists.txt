# Each public header compiles alone, with nothing but include/ to draw on.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/*.hpp)
add_library(public_headers OBJECT)
target_include_directories(public_headers PRIVATE ${PROJECT_SOURCE_DIR}/include)
foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT ${header}.cpp CONTENT "#include <${header}>\n")
    target_sources(public_headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp)
endforeach()

parlor_script_test(install install_test.py ${display})
set_tests_properties(install PROPERTIES RESOURCE_LOCK display)
# The example must be compiled as the library was.
set_property(TEST install APPEND PROPERTY ENVIRONMENT
    CMAKE=${CMAKE_COMMAND} CMAKE_GENERATOR=${CMAKE_GENERATOR} fmt_DIR=${fmt_DIR}
    CXX=${CMAKE_CXX_COMPILER} "CXXFLAGS=${CMAKE_CXX_FLAGS} -Wall -Wextra -Werror -Wno-missing-field-initializers")
