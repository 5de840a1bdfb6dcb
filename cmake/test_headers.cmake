# The heavy headers that nearly every test includes, compiled once. It has the same options as a test.
file(CONFIGURE OUTPUT test_headers.cpp CONTENT "\n")
add_library(test_headers OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/test_headers.cpp)
target_link_libraries(test_headers PRIVATE parlor_options fmt::fmt nlohmann_json::nlohmann_json Catch2::Catch2)
target_compile_options(test_headers PRIVATE -O0)
target_precompile_headers(test_headers PRIVATE
    <algorithm> <filesystem> <functional> <future> <map> <set> <variant>
    <fmt/format.h> <glm/gtc/quaternion.hpp> <nlohmann/json.hpp> ${PROJECT_SOURCE_DIR}/tests/support/catch.hpp)
