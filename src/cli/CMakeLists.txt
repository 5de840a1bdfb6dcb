parlor_library(engine_protocol SOURCES engine.cpp PUBLIC parlor_match)
parlor_library(cli SOURCES reports.cpp review.cpp serve.cpp PUBLIC parlor_engine_protocol parlor_dice parlor_online)

add_executable(parlor-cli main.cpp)
target_link_libraries(parlor-cli PRIVATE parlor_cli parlor_monopoly_online parlor_catan_online CLI11::CLI11)
